"""What the log of answers proves: evidence, levels, reviews and the figures of a run."""
