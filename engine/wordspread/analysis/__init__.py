"""Pure numpy and scipy: from counts and sums to diversity and the law."""
