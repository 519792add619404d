"""What is kept of a room. This is a stored format: a new field needs a default."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import BaseModel

Act = Literal["reply", "summarize", "encourage", "transition", "resolve", "chime_in", "silent"]
Status = Literal["not_discussed", "being_discussed", "well_discussed"]


def member_key(name: str) -> str:
    """What a member is filed under, so that "Ann" and "ann" are one person."""
    return name.casefold()


class Decision(BaseModel):
    act: Act = "silent"
    addressee: str | None = None
    # Kept for a while, so that a retry or a tool loop gets the same block.
    brief: str = ""

    @property
    def unprompted(self) -> bool:
        return self.act not in ("reply", "silent")


class Entry(BaseModel):
    """One message, without its text."""

    number: int
    digest: str
    # The client's own name for it, hashed.
    name: str | None = None
    speaker: str
    words: int
    heat: float = 0
    interests: list[str] = []
    decisions: dict[str, Decision] = {}


class Member(BaseModel):
    name: str
    role: str = ""
    # Named by the app, and so a participant even if never heard from.
    listed: bool = False
    # The room's count when they came.
    joined: int = 0
    messages: int = 0
    encouraged: int = 0
    encouraged_at: int = 0


class SubTopic(BaseModel):
    title: str
    status: Status = "not_discussed"
    live: bool = False
    # By member: a summary of their view, and whether they are still on the subject.
    views: dict[str, str] = {}
    discussing: list[str] = []


class Activity(NamedTuple):
    messages: int
    words: int
    interests: list[str]


class Room(BaseModel):
    topic: str = ""
    agenda: list[str] = []
    members: dict[str, Member] = {}
    personas: list[str] = []
    language: str | None = None
    count: int = 0
    log: list[Entry] = []
    # The count at which each act was last taken, by any persona.
    last: dict[str, int] = {}
    # The count at which a message was last flagged for self-harm. It does not say whose.
    care_at: int = 0

    sub_topics: list[SubTopic] = []
    # Until the model has chosen the sub-topics, they are the agenda.
    planned: bool = False
    stuck: bool = False
    stalled_disagreement: bool = False
    unanswered: str | None = None
    # The count at which an analysis was last begun, and the count that the last good one saw.
    analysis_begun: int | None = None
    analysed: int = 0
    # Changed by a new topic or an erasure, so that an analysis from before is not believed.
    epoch: str = ""

    def since(self, *acts: Act) -> int:
        """Messages since the last of these acts, or since the start."""
        return self.count - max((self.last.get(act, 0) for act in acts), default=0)

    def recent(self, messages: int) -> Sequence[Entry]:
        return self.log[-messages:] if messages > 0 else []

    def activity(self, member: str, messages: int) -> Activity:
        theirs = [entry for entry in self.recent(messages) if entry.speaker == member]
        interests = Counter(word for entry in theirs for word in entry.interests).most_common(5)
        words = sum(entry.words for entry in theirs)
        return Activity(len(theirs), words, [word for word, _ in interests])

    def settle(self) -> None:
        """What the analysis found amiss has now been answered."""
        self.stuck = self.stalled_disagreement = False
        self.unanswered = None

    def dismiss(self, member: str) -> None:
        self.members.pop(member, None)
        self.unanswered = None if self.unanswered == member else self.unanswered
        for sub_topic in self.sub_topics:
            sub_topic.views.pop(member, None)
            sub_topic.discussing = [name for name in sub_topic.discussing if name != member]

    def erase(self, member: str, epoch: str) -> None:
        """Their messages keep their places, so that a resent history does not bring them back."""
        self.dismiss(member)
        self.epoch = epoch
        if any(e.number == self.care_at and e.speaker == member for e in self.log):
            self.care_at = 0
        for entry in self.log:
            if entry.speaker == member:
                entry.speaker, entry.words, entry.heat, entry.interests = "", 0, 0, []
            for decision in entry.decisions.values():
                decision.brief = ""
                decision.addressee = None if decision.addressee == member else decision.addressee
