"""Do slow work in threads and processes, so that the window keeps moving."""
