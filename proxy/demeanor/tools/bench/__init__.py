"""`demeanor bench`: what the proxy costs, seen from outside by a client."""
