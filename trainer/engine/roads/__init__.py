"""The scoreboards. Coups, columns and rows all count from 1, as people count them."""
