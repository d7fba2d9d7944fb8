"""Problem sets for a class: versions, one module for each format, and grading."""

SECRET_BITS = 128  # Of a seed that nobody may guess.
