"""Lexeme models in the window: training one, and its scores at a sentence's cut points."""
