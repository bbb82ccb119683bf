"""The Corpus tab: documents, their fields, and the choice of subcorpora."""
