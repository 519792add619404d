"""Persona, style and sheet files."""
