"""Read a request: whose words are in it, and whether it is a conversation at all.

1. `conversation` finds the turns.
2. `chores` tells an app's background calls (titles, summaries, routers) from conversation.
3. `reader` returns one plain line as it is. Any other turn goes through the next three steps.
4. `envelopes` follows the app's marks and the config's `rules`. Without them it cuts away what is
   surely the app's, and marks the lines that may be.
5. `history` marks what the app adds to every message, or only ever to the newest.
6. `reader` keeps the least suspect lines, so that a guess never leaves a message without words.

`clues` recognises what those steps go by, and `reasoning` drops a model's thoughts from a reply.
"""
