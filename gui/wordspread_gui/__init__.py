"""The window. `session` holds the state, and each panel gets values and emits intentions."""
