"""Routes and guards. A handler reads the request, calls the engine and writes the answer."""
