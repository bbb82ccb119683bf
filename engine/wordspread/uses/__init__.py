"""One word at a time: its concordance, the vectors of its uses, and their clusters."""
