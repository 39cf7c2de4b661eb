"""What the drills with chips share."""
