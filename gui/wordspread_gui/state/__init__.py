"""What the user has open, has selected and has set going."""
