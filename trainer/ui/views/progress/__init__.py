"""What a learner has proved: the tableau filling up, or a bar for each skill of another drill."""
