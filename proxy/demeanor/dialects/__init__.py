"""One adapter for each wire format. No I/O."""
