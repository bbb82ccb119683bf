"""The window. `state` holds what is open. Panels show it, and signal what the user asks for."""
