"""Menu actions on learners and stored data, and the bar that tells of trouble with it."""
