"""The Ledger tab: what became of each token and each file."""
