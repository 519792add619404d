"""What an operator sees of each reply: metrics, log lines and traces."""
