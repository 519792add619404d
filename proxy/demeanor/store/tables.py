"""Which tables erasure, rewinding and expiry cover. Each has the columns `id` and `tenant`.

A table whose rows are deleted with their session, turn or room (ON DELETE CASCADE) needs no entry.
"""

# What turns teach. These also have `user_id`, `persona`, `turn`, `active` and `at`. Their rows
# follow the head's branch, are rewound, and outlive their session.
MEMORIES = ("impressions", "journal", "facts")
# Erased with a user, by `user_id`.
OF_USER = (*MEMORIES,)
# Erased with a tenant, as are its sessions and rooms.
OF_TENANT = (*OF_USER, "tallies", "totals")
# Deleted once `at` is older than the tenant's retention time.
RETAINED = (*MEMORIES,)
