"""The engine's work done in bulk. This package imports numpy, so import it only when needed."""
