"""Problem files -> Problem; the syllabus; finding problems."""
