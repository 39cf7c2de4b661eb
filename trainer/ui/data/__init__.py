"""Learners, backups and exports, and notices about the stored data."""
