"""Decide whether a request is a turn of the conversation at all, once for its whole tool loop."""

from demeanor.dialects.request import ChatRequest
from demeanor.engine.values import BACKGROUND, CHAT, Caller
from demeanor.text.prose import is_chore, wants_data

REMEMBERED_TURNS = 10_000


def not_a_person(caller: Caller, request: ChatRequest) -> str | None:
    """The reason to skip a request that plainly holds nobody's next message."""
    conversation = request.conversation
    if request.history_is_remote:
        return "history-at-provider"
    if not conversation.openings:
        return "no-user-message"
    if caller.kind == BACKGROUND or (caller.kind is None and is_chore(conversation.prompts)):
        return BACKGROUND
    return None


class Triage:
    def __init__(self) -> None:
        # What a turn's first request was told, by hash. Its later steps must get the same: their
        # options may differ, and a block that comes or goes breaks the loop's cache and thinking.
        self._decided: dict[int, str] = {}

    @staticmethod
    def _key(caller: Caller, request: ChatRequest) -> int:
        return hash((caller.key, *request.conversation.said))

    def decision(self, caller: Caller, request: ChatRequest, words: str) -> str | None:
        """`chat`, or the reason to skip, or None if only a stored turn can tell."""
        conversation = request.conversation
        if reason := not_a_person(caller, request):
            return reason
        if conversation.in_tool_loop and (earlier := self._decided.get(self._key(caller, request))):
            return earlier
        if caller.kind is None and not words:
            return "no-prose"
        if caller.kind is None and wants_data(request.body):
            return None if conversation.in_tool_loop else BACKGROUND
        return CHAT

    def remember(self, caller: Caller, request: ChatRequest, decision: str) -> None:
        # A title or summary asked about the same history says nothing about the turn itself.
        if request.body.get("tools") or request.body.get("functions"):
            key = self._key(caller, request)
            self._decided.pop(key, None)
            self._decided[key] = decision
            if len(self._decided) > REMEMBERED_TURNS:
                del self._decided[next(iter(self._decided))]
