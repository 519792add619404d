"""The JSON that the routes under /api/ answer with. A test holds the real answers to these."""

from typing import Any, Literal

from pydantic import BaseModel

from demeanor.rooms.room import Act, Status

Scores = dict[str, float]
Flag = Literal["self-harm", "hate", "loss", "wants-human"]
Temper = Literal["upset", "calm", "unread"]


class Problem(BaseModel):
    message: str
    type: str
    param: str | None
    code: str


class Error(BaseModel):
    error: Problem


class Deleted(BaseModel):
    deleted: Literal[True]


class Mood(BaseModel):
    valence: float
    arousal: float
    dominance: float


class Entity(BaseModel):
    text: str
    type: Literal["person", "place", "organisation"]


class Reading(BaseModel):
    scores: Scores
    labels: list[str]
    flags: list[Flag]
    unread: bool
    entities: list[Entity]


class Readings(BaseModel):
    data: list[Reading]


class PersonaSummary(BaseModel):
    name: str
    description: str
    style: str
    voice: str
    languages: list[str]
    intensity: int
    motivation: int
    controls: dict[str, float]
    default: bool


class Personas(BaseModel):
    data: list[PersonaSummary]


class Steps(BaseModel):
    """These are there if the request is a turn."""

    turn: int = 0
    language: str = ""
    user_emotion: Scores = {}
    unread: bool = False
    flags: list[Flag] = []
    care: bool = False
    alerts: list[str] = []
    memories: dict[str, Scores] = {}
    state_before: Scores = {}
    feeling: Scores = {}
    reaction: Scores = {}
    field: str = ""
    faint: bool = False
    pairs: list[str] = []
    state: Scores = {}
    mood: Mood | None = None


class Aside(BaseModel):
    kind: str
    text: str


class Preview(Steps):
    persona: str
    skipped: str | None
    replay: bool
    decides_first: bool
    tokens: int
    hidden: list[int]
    act: Act | None = None
    addressee: str | None = None
    read: str = ""
    set_aside: list[Aside] = []
    messages: list[Any] = []
    system: Any = None
    input: Any = None
    instructions: Any = None


class Trace(Preview):
    id: str
    time: float
    tenant: str
    session: str | None
    room: str | None
    user: str | None
    status: int | None
    reply: str
    omitted: int


class Traces(BaseModel):
    data: list[Trace]


class Session(BaseModel):
    turns: int
    persona: str
    state: Scores
    mood: Mood


class ListedSession(BaseModel):
    id: str
    persona: str
    user: str | None
    room: str | None
    group: Literal["holdout", "treated"] | None
    started_at: float
    time: float
    turns: int
    began: Temper
    ended: Temper
    user_emotion: str
    flags: list[Flag]
    alerts: list[str]
    attention: bool


class Sessions(BaseModel):
    data: list[ListedSession]
    next_cursor: str | None


class ListedTurn(BaseModel):
    turn: int
    time: float
    user: str | None
    language: str
    user_emotion: str
    user_emotions: Scores
    user_mood: Mood | None
    upset: bool | None
    flags: list[Flag]
    care: bool
    alerts: list[str]
    field: str
    mood: Mood
    expression: str = ""
    expression_strength: float = 0


class Turns(BaseModel):
    id: str
    persona: str
    room: str | None
    data: list[ListedTurn]
    next_cursor: str | None


class Share(BaseModel):
    count: int
    of: int
    share: float | None


class ShareWithInterval(Share):
    low: float | None
    high: float | None


class Totals(BaseModel):
    sessions: int
    turns: int
    unread_turns: int
    upset_turns: Share
    upset: Share
    ended_upset: Share
    calmed: Share
    shown: Share
    flags: dict[str, int]
    alerts: dict[str, int]
    emotions: dict[str, int]


class TotalsAtTime(Totals):
    time: float


class Group(BaseModel):
    sessions: int
    upset: ShareWithInterval
    ended_upset: ShareWithInterval
    calmed: ShareWithInterval


class Difference(BaseModel):
    estimate: float
    low: float
    high: float


class Experiment(BaseModel):
    persona: str
    holdout: Group
    treated: Group
    difference: dict[str, Difference | None]


class Trends(BaseModel):
    step: Literal["hour", "day"]
    since: float
    until: float
    data: list[TotalsAtTime]
    total: Totals
    experiments: list[Experiment]
    personas: list[str]
    rules: list[str]


class Activity(BaseModel):
    messages: int
    words: int
    interests: list[str]


class RoomMember(BaseModel):
    name: str
    role: str
    messages: int
    encouraged: int
    short: Activity
    long: Activity
    views: dict[str, str]


class SubTopic(BaseModel):
    title: str
    status: Status
    live: bool


class Room(BaseModel):
    topic: str
    agenda: list[str]
    personas: list[str]
    messages: int
    participants: list[RoomMember]
    sub_topics: list[SubTopic]
    stuck: bool
    stalled_disagreement: bool
    unanswered: str | None
    analysed: int
    last_acts: dict[str, int]


class Feelings(BaseModel):
    persona: str
    trust: float
    speaker: Scores
    things: dict[str, Scores]


class FeelingsOfPersonas(BaseModel):
    data: list[Feelings]


class JournalEntry(BaseModel):
    id: int
    time: str
    who: str
    discussed: str
    relationship: str
    mood: Mood


class Journal(BaseModel):
    data: list[JournalEntry]


class Fact(BaseModel):
    id: int
    text: str
    time: str
    pinned: bool
    persona: str
    source: Literal["app", "conversation"]
    superseded_by: int | None


class Facts(BaseModel):
    data: list[Fact]


class Impression(BaseModel):
    subject: str
    time: str
    rate: float
    feeling: Scores


class HeldByPersona(Feelings):
    impressions: list[Impression]
    journal: list[JournalEntry]
    facts: list[Fact]


class ExportedTurn(Steps):
    session: str
    persona: str
    time: str


class UserExport(BaseModel):
    user: str
    personas: dict[str, HeldByPersona]
    turns: list[ExportedTurn]
    drafts: list[dict[str, str]]
    rooms: dict[str, RoomMember]


class Restored(BaseModel):
    restored: Literal[True]
    sessions: int
    facts: int
    entries: int


class Rewound(BaseModel):
    time: str
