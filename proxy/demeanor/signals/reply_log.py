"""The listener that writes one log line for each reply. The line holds no text and no user's id."""

from demeanor.personas.library import OFF
from demeanor.signals import logs
from demeanor.signals.events import Finished, Listener


class ReplyLog(Listener):
    def finished(self, event: Finished) -> None:
        request, plan, reply = event.request, event.plan, event.reply
        caller, turn, hidden = request.caller, plan.turn, plan.block.tokens
        logs.reply(
            {
                "request_id": request.id,
                "trace_id": request.trace_id,
                "tenant": request.tenant or None,
                "persona": caller.character.name if caller else OFF,
                "persona_hash": caller and caller.character.digest,
                "group": caller and caller.group,
                "act": plan.act,
                "turn": turn and turn.depth,
                "replay": plan.replay or None,
                "language": turn and turn.language,
                "field": turn and turn.reaction.field,
                "flags": (turn and turn.flags) or None,
                "alerts": (turn and turn.alerts.fired) or None,
                "pairs": turn and turn.pair_ids,
                "skipped": plan.skipped,
                "upstream": reply.upstream,
                "asked_twice": reply.asked_twice or None,
                "upstream_request_id": reply.upstream_request_id,
                "upstream_ms": reply.upstream_seconds and round(reply.upstream_seconds * 1000, 1),
                "status": reply.status,
                "tokens": {**reply.tokens, **({"hidden": hidden} if hidden else {})},
            }
        )
