"""Tools for people who write personas. The proxy itself never imports them."""
