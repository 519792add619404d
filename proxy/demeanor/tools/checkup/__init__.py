"""What `demeanor check` does: one module for each part of a deployment."""
