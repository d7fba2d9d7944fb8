"""The author's safety net: problem files checked over many seeds."""
