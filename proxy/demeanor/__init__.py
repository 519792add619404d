"""An OpenAI-compatible proxy that gives any LLM a persona. No Python name here is public."""
