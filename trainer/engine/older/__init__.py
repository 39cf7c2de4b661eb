"""Chemin de fer and baccarat banque: the games in which drawing is a choice."""
