"""Moved to `maintenance`."""

from trainer.storage.maintenance import upgrade_folder

__all__ = ["upgrade_folder"]
