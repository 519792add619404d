"""Group rooms: when to speak, to whom and about what, after MUCA (arXiv 2401.04883)."""
