"""Small controls and tables."""
