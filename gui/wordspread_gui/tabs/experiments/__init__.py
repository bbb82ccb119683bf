"""The Experiments tab: the queue of runs, and their slopes side by side."""
