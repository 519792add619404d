"""Reading a request's text: whose words they are, and in what language. No I/O."""
