"""Tables and figures, each with the settings that made it."""
