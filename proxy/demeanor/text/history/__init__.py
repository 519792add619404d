"""Learn from a conversation's earlier turns what the app adds to a message."""
