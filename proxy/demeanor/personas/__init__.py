"""Load persona, style and sheet files."""
