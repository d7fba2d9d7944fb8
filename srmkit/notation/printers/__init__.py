"""Tree -> text. `base` decides every bracket; the others only spell the result."""
