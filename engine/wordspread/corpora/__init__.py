"""Make corpora and subcorpora, and divide them into groups."""
