"""A user's table, in text or a workbook, as people save it."""
