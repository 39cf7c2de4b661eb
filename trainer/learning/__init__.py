"""Drills, scheduling, mastery, diagnosis and lessons. No Qt."""
