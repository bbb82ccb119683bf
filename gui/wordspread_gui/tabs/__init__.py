"""A package for each tab. No tab imports another: the shell connects them."""
