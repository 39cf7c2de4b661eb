"""Dealing by hand: the coups that are set, how each is logged, and what they add up to."""
