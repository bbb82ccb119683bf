"""Many runs at once: the queue, controls, comparisons, the dictionary test and the report."""
