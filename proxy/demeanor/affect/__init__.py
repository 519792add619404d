"""A persona's feelings: emotions, appraisal, state, mood, reaction and memory. No I/O."""
