"""The Checks tab: whether a result is sound, and the dictionary test."""
