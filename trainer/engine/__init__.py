"""The rules of baccarat. No Qt, no files, no clock."""
