"""What is kept of a room. This is a stored format: a new field needs a default."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import BaseModel

Act = Literal["reply", "summarize", "encourage", "transition", "resolve", "chime_in", "silent"]
Status = Literal["not_discussed", "being_discussed", "well_discussed"]


# A member with a user id is filed under this character and the id. No name has it.
_IDENTIFIED = "\x1e"


def member_key(name: str) -> str:
    """What a member with no user id is filed under, so that "Ann" and "ann" are one person."""
    return name.casefold()


def member_of_user(user: str) -> str:
    return _IDENTIFIED + user


def user_of_member(key: str) -> str | None:
    return key[1:] if key.startswith(_IDENTIFIED) else None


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
    # The member's key, or empty once they have been erased.
    speaker: str
    words: int
    heat: float = 0
    # Flagged for self-harm.
    at_risk: bool = False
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
    # The count at which a message was last flagged for self-harm.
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

    def called(self, name: str) -> list[str]:
        """The members who go by this name. One with no user id stands for it alone."""
        if (key := member_key(name)) in self.members:
            return [key]
        return [known for known, member in self.members.items() if member_key(member.name) == key]

    def labels(self) -> dict[str, str]:
        """A distinct name for each member: "Ann", "Ann (2)"."""
        labels, taken = {}, set()
        for key, member in self.members.items():
            label, number = member.name, 1
            while member_key(label) in taken:
                number += 1
                label = f"{member.name} ({number})"
            taken.add(member_key(label))
            labels[key] = label
        return labels

    def refile(self, old: str, new: str) -> None:
        """Move all that is known of a member to another key."""

        def moved(key: str) -> str:
            return new if key == old else key

        self.members = {moved(key): member for key, member in self.members.items()}
        self.unanswered = self.unanswered and moved(self.unanswered)
        for sub_topic in self.sub_topics:
            sub_topic.views = {moved(key): view for key, view in sub_topic.views.items()}
            sub_topic.discussing = list(map(moved, sub_topic.discussing))
        for entry in self.log:
            entry.speaker = moved(entry.speaker)
            for decision in entry.decisions.values():
                decision.addressee = decision.addressee and moved(decision.addressee)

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
        flagged = (entry for entry in self.log if entry.at_risk or entry.number == self.care_at)
        self.care_at = max((e.number for e in flagged if e.speaker != member), default=0)
        for entry in self.log:
            if entry.speaker == member:
                entry.speaker, entry.words, entry.heat, entry.interests = "", 0, 0, []
                entry.at_risk = False
            for decision in entry.decisions.values():
                decision.brief = ""
                decision.addressee = None if decision.addressee == member else decision.addressee
