"""A user's data + a model formula -> a fitted, explained model."""
