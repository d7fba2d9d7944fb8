"""Numerical methods, by subject. Nothing here knows about problems."""
