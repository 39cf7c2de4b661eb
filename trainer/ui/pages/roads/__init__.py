"""The road board: a window that shows, explains and edits the roads of one shoe."""
