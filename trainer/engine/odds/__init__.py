"""Exact odds, counted from the tableau and the pay tables. Only `fast` imports numpy."""
