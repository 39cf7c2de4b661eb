"""The PDFs: the report of a test, and the pocket card."""
