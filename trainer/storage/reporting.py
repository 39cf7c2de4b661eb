"""Moved to `trainer.reporting`."""

from trainer.reporting import Report

__all__ = ["Report"]
