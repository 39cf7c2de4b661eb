"""Exact odds, counted from the tableau and the pay tables. No numpy here."""
