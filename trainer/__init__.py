"""Baccarat Trainer. The public surface is the command line and what `trainer.engine` exports."""

__version__ = "2.0.0"
