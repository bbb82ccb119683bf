"""Make corpora: import, preview, shuffle and cut them, and choose subcorpora."""
