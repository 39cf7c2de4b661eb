"""Dealing by hand: the audition's start page, the table, and the result."""
