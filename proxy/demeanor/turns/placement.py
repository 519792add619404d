"""Find where in a session's tree a request belongs. The first rule that applies decides.

1. It repeats a stored turn: a retry, or a step of a tool loop. That turn is replayed.
2. It takes a stored turn's place: an edit, or a longer transcript. It becomes that turn's sibling.
3. Its previous message is a stored turn, which becomes its parent.
4. Otherwise it follows the head. So a history that was compacted or cut loses no state.

Any turn but the head needs firm evidence, since a short message may match an old turn by chance.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from demeanor.turns.fingerprints import Mention, Words
from demeanor.turns.lineage import Branches, Turn

# How many of a request's last turns are compared with stored ones.
COMPARED = 4
# People edit or regenerate this many turns back. Going further takes distinct text to agree.
NEAR = 4
# A longer transcript of one utterance comes within this time.
UTTERANCE_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Arrival:
    mentions: Sequence[Mention]
    words: Words
    # The client's own name for the turn, hashed.
    name: bytes | None
    at: float
    in_tool_loop: bool = False
    # The provider holds the history, and the id of its last reply stands for that reply.
    chained: bool = False


@dataclass(frozen=True, slots=True)
class Placement:
    parent: Turn | None = None
    replay: Turn | None = None
    # False if the request's previous message is not a stored turn, and so was never read.
    joined_up: bool = True


class _Search:
    def __init__(self, arrival: Arrival, head: Turn, candidates: Sequence[Turn]) -> None:
        self._arrival, self._head, self._mentions = arrival, head, arrival.mentions
        self._last = len(arrival.mentions) - 1
        self._newest_first = sorted(candidates, key=lambda turn: -turn.id)
        self._by_id = {turn.id: turn for turn in candidates}

    def _same_reply(self, turn: Turn, index: int) -> bool:
        return turn.fingerprint.reply in (None, self._mentions[index].fingerprint.reply)

    def _same_history(self, turn: Turn, index: int) -> bool:
        return turn.fingerprint.history == self._mentions[index].fingerprint.history

    def _same_place(self, turn: Turn, index: int) -> bool:
        """Whether it came after the same messages and the same reply, whatever it said."""
        mention = self._mentions[index]
        anchored = index or (mention.distinct_reply and (self._arrival.chained or turn.depth == 1))
        same = turn.fingerprint.context == mention.fingerprint.context
        return bool(anchored) and same and self._same_reply(turn, index)

    def _run(self, turn: Turn, index: int) -> int:
        """How many messages in a row, back from `index`, are this turn and its ancestors."""
        if self._same_history(turn, index):
            return index + 1
        length, ancestor = 0, self._by_id.get(turn.id)
        while ancestor and length <= index:
            if ancestor.fingerprint.said != self._mentions[index - length].fingerprint.said:
                break
            length, ancestor = length + 1, self._by_id.get(ancestor.parent or 0)
        return max(length, index if self._same_place(turn, index) else 0)

    def _is_near(self, turn: Turn) -> bool:
        return self._head.depth - turn.depth <= NEAR

    def _is_firm(self, turn: Turn, index: int, run: int) -> bool:
        """Whether `run` agreeing messages, which end at `index`, are enough to leave the head."""
        agreeing = self._mentions[index - run + 1 : index + 1]
        if turn.id == self._head.id or run >= 3 or any(m.distinct for m in agreeing):
            return True
        reaches_start = turn.depth <= run + 1 and run == index + 1
        return (run >= 2 or reaches_start) and self._is_near(turn)

    def _may_hold_summary(self) -> bool:
        """Whether an app may have kept the opening turns, and put a summary in place of the rest.

        That looks like an edit far back, but an edit keeps the reply before it, and is one message.
        """
        newest = self._mentions[-1]
        followers = [
            t for t in self._newest_first if t.fingerprint.context == newest.fingerprint.context
        ]
        other_reply = followers and not any(self._same_reply(t, self._last) for t in followers)
        return bool(other_reply) or newest.message_count > 1

    def _confirmed_by_reply(self, turn: Turn) -> bool:
        """Whether the reply that the newest message answers is the long one that `turn` did."""
        newest = self._mentions[-1]
        return newest.distinct_reply and turn.fingerprint.reply == newest.fingerprint.reply

    def _follows_head(self) -> bool:
        """Whether all the earlier messages, as far as they are compared, lead up to the head."""
        last = self._last
        return bool(last) and self._run(self._head, last - 1) >= min(last, COMPARED - 1)

    def _takes_heads_place(self) -> bool:
        """Whether it answers what the head did, in a history that the app writes anew each time."""
        head, last = self._head, self._last
        if last:
            # A scripted bot may give one reply twice, so the head must not be the previous turn.
            before, own = self._mentions[-2].fingerprint, head.fingerprint
            is_another = before.reply != own.reply and before.said != own.said
            is_retry = head.depth == last + 1 and head.utterance == self._arrival.words.utterance
            return is_another and bool(before.reply or is_retry) and self._confirmed_by_reply(head)
        # A flattened chat. Lines that the parent had too are a fixed example, and no history.
        lines, turns = self._arrival.words.earlier_lines, (head, self._by_id.get(head.parent or 0))
        agree = [turn.utterance.digest.endswith(lines) for turn in turns if turn and turn.utterance]
        return agree == [True, False]

    def repeated(self) -> Turn | None:
        arrival, head, last = self._arrival, self._head, self._last
        newest = self._mentions[-1].fingerprint
        for turn in self._newest_first:
            if not (self._same_history(turn, last) and self._same_reply(turn, last)):
                continue
            if turn.id == head.id or self._confirmed_by_reply(turn):
                return turn
            # A lone message repeats an older turn only as the opening of the session.
            possible = last or (turn.depth == 1 and self._mentions[0].distinct)
            if possible and self._is_firm(turn, last, last + 1) and not self._follows_head():
                return turn
        same_said = head.fingerprint.said == newest.said
        same_words = head.utterance == arrival.words.utterance
        if arrival.in_tool_loop and (same_said or same_words):
            return head
        if not self._same_reply(head, last):
            return None
        same_context = head.fingerprint.context == newest.context
        if same_words and (same_context or self._takes_heads_place()):
            return head  # in a fresh wrapper
        # With its history cut at another place than before.
        recut = same_said and self._run(head, last) >= min(last + 1, 2)
        return head if recut and not (last and self._run(head, last - 1)) else None

    def replaced(self, *, surely: bool) -> Turn | None:
        head, last, arrival = self._head, self._last, self._arrival
        lone = not last and head.fingerprint.context == b"" and self._same_reply(head, 0)
        recent = arrival.at - head.at < UTTERANCE_SECONDS and not arrival.name
        if lone and recent and head.utterance and arrival.words.grew_from(head.utterance):
            return head
        for turn in self._newest_first:
            if self._same_place(turn, last) and (
                self._is_near(turn) or not self._may_hold_summary()
            ):
                firm = not surely and self._is_firm(turn, last - 1, last)
                if firm or self._confirmed_by_reply(turn):
                    return turn
        return head if self._takes_heads_place() else None

    def answered(self) -> Turn | None:
        if (index := self._last - 1) < 0:
            return None
        before = self._mentions[index].fingerprint

        def evidence(turn: Turn) -> tuple[bool, int, bool, int]:
            both_known = before.reply and turn.fingerprint.reply
            same_reply = not both_known or self._same_reply(turn, index)
            return same_reply, self._run(turn, index), turn.fingerprint.said == before.said, turn.id

        for turn in sorted(self._newest_first, key=evidence, reverse=True):
            _, run, same_said, _ = evidence(turn)
            in_reach = self._is_near(turn) or (same_said and not self._may_hold_summary())
            if run and in_reach and self._is_firm(turn, index if same_said else index - 1, run):
                return turn
        return None

    def place(self) -> Placement:
        if not self._arrival.name and (turn := self.repeated()):
            return Placement(replay=turn)
        sibling = self.replaced(surely=True)
        if not sibling and (parent := self.answered()):
            return Placement(parent)
        if sibling := sibling or self.replaced(surely=False):
            return Placement(self._by_id.get(sibling.parent or 0))
        return Placement(self._head, joined_up=False)


def place(arrival: Arrival, branches: Branches) -> Placement:
    if branches.head is None:
        return Placement(joined_up=False)
    for turn in branches.candidates if arrival.name else ():
        if turn.name == arrival.name:
            return Placement(replay=turn)
    return _Search(arrival, branches.head, branches.candidates).place()
