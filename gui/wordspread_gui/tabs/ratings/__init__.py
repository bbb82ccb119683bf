"""The Ratings tab: a model beside people’s ratings."""
