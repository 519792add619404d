"""`demeanor simulate`: group chats, played by an LLM or replayed, through the real server."""
