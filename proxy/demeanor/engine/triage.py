"""Decide whether a request is a turn of the conversation at all, once for its whole tool loop."""

from demeanor.dialects import ChatRequest
from demeanor.engine.opening import may_speak_first
from demeanor.plan import BACKGROUND, CHAT, NO_PROSE, Caller
from demeanor.text.conversation import text_of
from demeanor.text.reader import Reader

REMEMBERED_TURNS = 10_000

_LENGTH_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens")


def reason_to_skip(reader: Reader, caller: Caller, request: ChatRequest) -> str | None:
    """The reason to skip a request that plainly holds nobody's next message."""
    dialect, body = request.dialect, request.body
    if caller.kind == BACKGROUND or dialect.is_housekeeping(request):
        return BACKGROUND
    if not request.conversation.turns:
        # In a chain that the provider holds, a tool's result comes without its turn's message.
        goes_on = request.messages and dialect.history_is_remote(request) and not caller.room
        return None if goes_on or may_speak_first(caller, request) else "no-user-message"
    limit = next((body[key] for key in _LENGTH_LIMITS if isinstance(body.get(key), int)), None)
    if caller.kind is None and reader.is_chore(request.conversation, request.system_prompt, limit):
        return BACKGROUND
    return None


class Triage:
    def __init__(self) -> None:
        # What was decided for a turn's first request, by hash. Its later steps must get the same:
        # their options may differ, and a block that comes or goes breaks the loop's cache.
        self._decided: dict[int, str] = {}

    @staticmethod
    def _key(caller: Caller, request: ChatRequest) -> int:
        """Callers with no ids are told apart by their prompts and tools, as far as those differ."""
        body = request.body
        said = (text_of(message) for turn in request.conversation.turns for message in turn)
        if caller.session:
            return hash((caller.key, caller.user, *said))
        tools = repr(body.get("tools") or body.get("functions"))
        end_user = repr([body.get("user"), body.get("safety_identifier"), body.get("metadata")])
        return hash((caller.key, caller.user, end_user, request.model, tools, *said))

    def decision(self, caller: Caller, request: ChatRequest, words: str) -> str | None:
        """`chat`, or the reason to skip, or None if only a stored turn can tell."""
        conversation = request.conversation
        if conversation.in_tool_loop and (earlier := self._decided.get(self._key(caller, request))):
            return earlier
        if caller.kind is None and conversation.turns and not (words or caller.event):
            return NO_PROSE
        if caller.kind is None and request.dialect.wants_data(request.body):
            return None if conversation.in_tool_loop else BACKGROUND
        return CHAT

    def remember(self, caller: Caller, request: ChatRequest, decision: str) -> None:
        if not request.conversation.offers_tools:
            return
        key = self._key(caller, request)
        # Two callers with no ids may send the very same turn. Neither then loses its persona.
        if self._decided.pop(key, None) == CHAT and decision == BACKGROUND and not caller.session:
            decision = CHAT
        self._decided[key] = decision
        if len(self._decided) > REMEMBERED_TURNS:
            del self._decided[next(iter(self._decided))]
