"""What an app can do to stored sessions, users and rooms. Each operation answers with JSON data."""
