"""Find, plan, measure and save runs."""
