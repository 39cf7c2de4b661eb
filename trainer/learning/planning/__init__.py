"""What to do next: after a run, today, and along a path."""
