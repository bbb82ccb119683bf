"""People's ratings of how alike two uses are: reading them, and setting a model beside them."""
