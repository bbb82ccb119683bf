"""Remember the user's choices.

This file imports nothing, since the language is set before the engine is imported.
"""
