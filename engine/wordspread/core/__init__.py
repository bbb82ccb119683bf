"""Plain values that all the engine shares: settings, records, errors and progress."""
