"""The one dealing procedure: its actions, the table that they change, and the check of each."""
