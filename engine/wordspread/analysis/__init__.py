"""The statistics, in numpy and scipy: diversity, groups, the fit, sampling, chance and trees."""
