"""Quizzes, mock exams, scheduling and stored progress. Nothing here prints."""
