"""What a persona keeps in words about a person, and which of it a turn recalls. No I/O."""
