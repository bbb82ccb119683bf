"""Ask the user: importing, exporting, models, training, filters and the manual."""
