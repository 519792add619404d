"""`demeanor simulate`: customers and group chats, played by an LLM or replayed from records."""
