"""One grammar and one tree for formulas, maths in prose and typed answers."""
