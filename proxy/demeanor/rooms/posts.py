"""Who said what in a request, and which of it the room has already heard."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from demeanor.rooms.room import Entry, Room, member_key, member_of_user, user_of_member
from demeanor.text.conversation import USER, Message, kind_of, text_of
from demeanor.text.quoting import one_line
from demeanor.turns.fingerprints import keyed_hash

MAX_POSTS = 50
MAX_NAME = 64
NOBODY = "someone"
# A message this long is not typed twice by chance.
DISTINCT_WORDS = 4

# A time stamp in brackets, which an app may put before the name.
_STAMP = re.compile(r"\s*[\[(][^\])\n]{0,40}\d:\d\d[^\])\n]{0,20}[\])]\s*")
# A name and a colon, perhaps in brackets or in bold; not a time or an address. It has up to three
# words, or up to six if they are written as a name is.
_PART = r"[^\s:：,!?\]*]"
_NAMED = re.compile(
    rf"\s*[\[*]{{0,2}}(\w{_PART}*(?: {_PART}+){{0,5}})[\]*]{{0,2}}(?::(?!//|\d)\*{{0,2}}|：)\s*"
)
# Or a name in brackets, with no colon.
_BRACKETED = re.compile(r"\s*[\[<【](\w[^\]>】\n:]{0,63})[\]>】]\s*(?=[^\s(])")
_SHORT_NAME = 3
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]{1,2}|[^\s\u3040-\u30ff\u3400-\u9fff]+")


class Post(NamedTuple):
    name: str
    text: str
    digest: str
    # The id that came with the request. Only its last post has one.
    user: str | None = None
    # The member who goes by this name, for a post with no id.
    attributed_to: str | None = None

    @property
    def speaker(self) -> str:
        """The key of the member who wrote it."""
        if self.user:
            return member_of_user(self.user)
        return self.attributed_to or member_key(self.name)

    def is_logged_as(self, entry: Entry) -> bool:
        """A user's post is not the entry of a namesake, or of an erased member."""
        if self.digest != entry.digest:
            return False
        from_another = not entry.speaker or user_of_member(entry.speaker) not in (None, self.user)
        return not (self.user and from_another)

    @property
    def words(self) -> int:
        return len(_WORD.findall(self.text, 0, 4000))

    def mentions(self, persona: str) -> bool:
        """`@rival`, but not `@rivalry` or `ann@rival.com`."""
        mention = rf"(?<![a-z0-9_.+-])[@＠]{re.escape(persona)}(?![.-]?[a-z0-9_])"
        return bool(re.search(mention, self.text, re.IGNORECASE))


def _speaker_label(text: str) -> tuple[str, str] | None:
    """The name that a message opens with, and the rest of it."""
    start = stamp.end() if (stamp := _STAMP.match(text)) else 0
    if found := _NAMED.match(text, start, start + 4 * MAX_NAME):
        words = found[1].split()
        capitals = [not word[0].islower() for word in words]
        if len(words) <= _SHORT_NAME or (capitals[0] and capitals[-1]):
            return found[1], text[found.end() :]
    found = _BRACKETED.match(text, start, start + 4 * MAX_NAME)
    return (found[1], text[found.end() :]) if found else None


def _post(key: bytes, message: Message) -> Post:
    given, text = message.get("name"), text_of(message)
    name = one_line(given, MAX_NAME) if isinstance(given, str) else ""
    label, rest = _speaker_label(text) or ("", text)
    # Apps that give both do so because many models never see `name`.
    if label and (not name or member_key(label) == member_key(name.replace("_", " "))):
        name, text = name or one_line(label, MAX_NAME), rest
    name, text = name or NOBODY, text.strip()
    return Post(name, text, keyed_hash(key, f"{member_key(name)}\n{text}")[:9].hex())


def read_posts(key: bytes, messages: Sequence[Message], user: str | None = None) -> list[Post]:
    spoken = [message for message in messages if kind_of(message) == USER]
    posts = [_post(key, message) for message in spoken[-MAX_POSTS:]]
    return [*posts[:-1], *(last._replace(user=user) for last in posts[-1:])]


def attributed(posts: Sequence[Post], room: Room) -> list[Post]:
    """Give each post that has no user id to the member who goes by its name.

    Of namesakes, the one heard last gets a post in the history. The newest post goes to none of
    them, since it would move the persona's feelings toward whoever got it.
    """
    *history, last = posts
    heard = {entry.speaker: entry.number for entry in room.log}
    known = {name: room.called(name) for name in {post.name for post in posts}}
    if last.user and not known[last.name]:
        known[last.name] = [last.speaker]
    likeliest = {n: max(keys, key=lambda k: heard.get(k, 0)) for n, keys in known.items() if keys}
    if len(known[last.name]) == 1:
        last = last._replace(attributed_to=likeliest[last.name])
    return [*(post._replace(attributed_to=likeliest.get(post.name)) for post in history), last]


def _anchor(posts: Sequence[Post], log: Sequence[Entry]) -> tuple[int, int] | None:
    """The post and the entry that end the longest run they share; of equals, the newest."""
    runs: dict[tuple[int, int], int] = {}
    for at, post in enumerate(posts):
        for place, entry in enumerate(log):
            if post.digest == entry.digest and post.is_logged_as(entry):
                runs[at, place] = runs.get((at - 1, place - 1), 0) + 1
    # A short message that matches with different words before it is only another "ok".
    firm = (
        (length, place, -at)
        for (at, place), length in runs.items()
        if length > 1 or at == 0 or posts[at].words >= DISTINCT_WORDS
    )
    best = max(firm, default=None)
    return (-best[2], best[1]) if best else None


def unheard(
    posts: Sequence[Post], name: str | None, log: Sequence[Entry]
) -> tuple[list[Post], Entry | None]:
    """The posts that are new to the room, and the entry of the last post if it is not."""
    *before, last = posts
    if name:
        held = (entry for entry in log if entry.speaker or not last.user)
        if named := next((entry for entry in held if entry.name == name), None):
            return [], named
        return [*(unheard(before, None, log)[0] if before else ()), last], None
    if not before and last.words < DISTINCT_WORDS:
        theirs = [entry for entry in log if entry.speaker == last.speaker]
        return ([], theirs[-1]) if theirs and theirs[-1].digest == last.digest else ([last], None)
    if (anchor := _anchor(posts, log)) is None:
        return list(posts), None

    # Messages that cross on their way arrive in another order than a later history has them.
    at, place = anchor
    later, new = list(log[place + 1 :]), []
    known: Entry | None = log[place]
    for post in posts[at + 1 :]:
        if known := next((entry for entry in later if post.is_logged_as(entry)), None):
            later.remove(known)
        else:
            new.append(post)
    return new, known
