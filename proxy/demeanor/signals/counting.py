"""The listener that counts requests in the metrics."""

from demeanor.affect.upset import main_emotion
from demeanor.signals.events import Accepted, Finished, Listener, Prepared
from demeanor.signals.metrics import Metrics


class Counting(Listener):
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics

    def prepared(self, event: Prepared) -> None:
        metrics, caller, plan = self._metrics, event.request.caller, event.plan
        for stage, seconds in event.seconds.items():
            metrics.stages(stage).observe(seconds)
        if plan.act:
            metrics.room_acts(plan.act).inc()
        if not (caller and plan.turn) or (plan.replay and not plan.revises):
            return
        for flag in set(plan.turn.flags).difference(plan.revises.flags if plan.revises else ()):
            metrics.flags(caller.character.name, flag).inc()
        if not plan.replay and (group := caller.group):
            felt = main_emotion(plan.turn.user_emotion)
            metrics.group_turns(caller.character.name, group, felt).inc()

    def accepted(self, event: Accepted) -> None:
        caller, turn, stored = event.request.caller, event.plan.turn, event.plan.revises
        if turn and stored:
            for rule in set(turn.alerts.fired).difference(stored.alerts.fired):
                self._metrics.alerts(rule).inc()
        elif caller and turn and not event.plan.replay:
            self._metrics.user_emotions(
                caller.character.name, main_emotion(turn.user_emotion)
            ).inc()
            for rule in turn.alerts.fired:
                self._metrics.alerts(rule).inc()

    def finished(self, event: Finished) -> None:
        metrics, caller, plan, reply = self._metrics, event.request.caller, event.plan, event.reply
        if caller and plan.skipped:
            metrics.skipped(plan.skipped).inc()
        elif caller and plan.turn and plan.block.tokens:
            metrics.styled(caller.character.name, plan.turn.reaction.field).inc()
            metrics.tokens(reply.upstream, "hidden").inc(plan.block.tokens)
        metrics.replies(reply.upstream, f"{reply.status // 100}xx").inc()
        for kind, count in reply.tokens.items():
            metrics.tokens(reply.upstream, kind).inc(count)
        if reply.asked_twice:
            metrics.second_calls(reply.upstream).inc()
        if reply.upstream_seconds is not None:
            metrics.stages("upstream").observe(reply.upstream_seconds)
