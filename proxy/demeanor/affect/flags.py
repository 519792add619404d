"""What is serious about a message, whatever its tone. The names are public."""

SELF_HARM, HATE, LOSS, WANTS_HUMAN = FLAGS = ("self-harm", "hate", "loss", "wants-human")
