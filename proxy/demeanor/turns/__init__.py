"""Which turn of which session a request is, and which side of an A/B test it is on. No I/O."""
