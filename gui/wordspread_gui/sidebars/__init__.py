"""The side panels: corpora and runs, the settings of a run, and the table of words."""
