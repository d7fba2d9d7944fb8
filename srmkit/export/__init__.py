"""Problem sets for a class: versions, one module for each format, and grading."""
