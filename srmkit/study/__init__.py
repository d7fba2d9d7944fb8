"""What a student's history says: scores, the schedule, what to ask next, and readiness."""
