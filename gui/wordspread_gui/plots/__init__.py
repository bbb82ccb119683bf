"""The plots, and parts of plots, that several tabs share."""
