"""Typed text + part -> Mark."""
