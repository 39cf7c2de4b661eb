"""The process around the windows: what it needs to start, and how it ends."""
