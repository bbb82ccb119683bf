"""The Compare tab: which words differ between two corpora."""
