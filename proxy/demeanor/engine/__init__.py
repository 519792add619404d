"""One turn's orchestration: the pure core, fed from the classifier and the store."""
