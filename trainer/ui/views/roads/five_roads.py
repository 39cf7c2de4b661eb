"""Moved to `road_view`."""

from trainer.ui.views.roads.road_view import FiveRoads

__all__ = ["FiveRoads"]
