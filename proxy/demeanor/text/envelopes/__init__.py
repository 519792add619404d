"""Part the user's words from an app's wrapping. `steps` runs the other modules in order."""
