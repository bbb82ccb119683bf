"""The Experiments, Checks and Compare tabs, and the report."""
