"""The Word tab: one word’s summary, lines, map and clusters."""
