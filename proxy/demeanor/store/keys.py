"""What stored things are filed under, and the SQL that all parts of the store share."""

from typing import NamedTuple


# A lock's name is its kind, its tenant and its id. A write that takes any of a tenant's locks
# also shares the tenant's own.
def tenant_lock(tenant: str) -> str:
    return f"tenant {tenant} "


def tenant_lock_over(lock: str) -> str:
    return tenant_lock(lock.partition(" ")[2].partition(" ")[0])


def lock_order(lock: str) -> tuple[bool, str]:
    """Users come first, so that under a user's lock their rooms and sessions can be locked too."""
    return not lock.startswith("user "), lock


def session_lock(tenant: str, session: str | None) -> str:
    return f"session {tenant} {session}"


def user_lock(tenant: str, user: str) -> str:
    return f"user {tenant} {user}"


class SessionKey(NamedTuple):
    tenant: str
    session: str | None
    persona: str

    @property
    def lock(self) -> str:
        return session_lock(self.tenant, self.session)


class Owner(NamedTuple):
    tenant: str
    user: str
    persona: str

    @property
    def lock(self) -> str:
        return user_lock(self.tenant, self.user)


# No id that an app may choose has this character, so it cannot name such a session.
_IN_ROOM = "\x1f"


class RoomKey(NamedTuple):
    tenant: str
    name: str

    @property
    def lock(self) -> str:
        return f"room {self.tenant} {self.name}"

    def session_of(self, speaker: str) -> str:
        """Where a persona's feelings toward one member are kept."""
        return f"{self.name}{_IN_ROOM}{speaker}"


def room_and_speaker(session: str) -> tuple[str, str] | None:
    room, found, speaker = session.partition(_IN_ROOM)
    return (room, speaker) if found else None


SESSION = (
    "(SELECT id FROM sessions WHERE tenant = :tenant AND name = :session AND persona = :persona)"
)
OWNED = "tenant = :tenant AND user_id = :user AND persona = :persona"

# The turn `:tip` and all that led to it.
BRANCH = """WITH RECURSIVE branch (id) AS (
    SELECT id FROM turns WHERE id = :tip
    UNION ALL SELECT parent FROM turns JOIN branch USING (id) WHERE parent IS NOT NULL
)"""
ON_BRANCH = "IN (SELECT id FROM branch)"

# For rows of impressions and of the journal. A request sees what its own branch left behind, and
# from other sessions what their heads' branches did.
OWN = f"coalesce((SELECT session FROM turns WHERE id = turn) = {SESSION}, FALSE)"
VISIBLE = f"CASE WHEN {OWN} THEN turn {ON_BRANCH} ELSE active = 1 END"
