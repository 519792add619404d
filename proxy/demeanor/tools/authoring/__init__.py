"""Tools for people who write personas. They use the product, never the reverse."""
