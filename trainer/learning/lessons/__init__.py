"""The course: lessons read from text files, their figures, checks and search."""
