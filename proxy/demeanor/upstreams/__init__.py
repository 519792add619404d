"""The LLM providers: called directly, or through litellm."""
