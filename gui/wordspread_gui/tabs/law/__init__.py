"""The Law tab: the live plot of diversity against frequency, and its verdict."""
