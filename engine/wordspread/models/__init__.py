"""Find, download and check models, without importing torch."""
