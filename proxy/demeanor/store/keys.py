"""What stored things are filed under, and the SQL that all parts of the store share."""

from typing import NamedTuple


class SessionKey(NamedTuple):
    tenant: str
    session: str | None
    persona: str


class Owner(NamedTuple):
    tenant: str
    user: str
    persona: str


SESSION = (
    "(SELECT id FROM sessions WHERE tenant = :tenant AND name = :session AND persona = :persona)"
)
OWNED = "tenant = :tenant AND user_id = :user AND persona = :persona"

# The turn `:tip` and all that led to it.
BRANCH = """WITH RECURSIVE branch (id) AS (
    SELECT id FROM turns WHERE id = :tip
    UNION ALL SELECT parent FROM turns JOIN branch USING (id) WHERE parent IS NOT NULL
)"""

# For rows of impressions and of the journal. A request sees what its own branch left behind, and
# from other sessions what their heads' branches did.
OWN = f"coalesce((SELECT session FROM turns WHERE id = turn) = {SESSION}, 0)"
VISIBLE = f"CASE WHEN {OWN} THEN turn IN branch ELSE active END"
