"""Choosing, diagnosing and repairing inside a run."""
