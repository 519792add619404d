"""`demeanor eval`: what a persona does to a real model's replies, beside plainer methods."""
