"""One view for each kind of scene. All but the plain coup's are imported when first needed."""

from typing import Any

from trainer.learning.questions.question import CoupScene, Scene, WrittenScene
from trainer.ui.kit.services import Services
from trainer.ui.views.scenes.coup_view import CoupView
from trainer.ui.views.scenes.scene_view import SceneView, WrittenView


def view_for(scene: Scene, services: Services) -> SceneView[Any]:
    return (CoupView if type(scene) is CoupScene else _other_view(scene))(services)


def _other_view(scene: Scene) -> type[SceneView[Any]]:
    from trainer.learning.questions.money_scenes import OddsScene, SeatScene
    from trainer.learning.questions.road_scenes import RoadScene
    from trainer.ui.views.scenes.card_views import CARD_VIEWS

    match scene:
        case SeatScene():
            from trainer.ui.views.scenes.seat_view import SeatView

            return SeatView
        case OddsScene():
            from trainer.ui.views.scenes.odds_view import OddsView

            return OddsView
        case RoadScene():
            from trainer.ui.views.scenes.roads_view import RoadsView

            return RoadsView
        case WrittenScene():
            return WrittenView
    return CARD_VIEWS[type(scene)]
