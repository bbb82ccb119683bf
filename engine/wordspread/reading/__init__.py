"""Turn users' files into sentences, and read their lists and tables."""
