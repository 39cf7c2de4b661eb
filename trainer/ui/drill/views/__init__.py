"""One view for each kind of scene, imported when it is first needed."""

from importlib import import_module
from typing import Any

from trainer.learning.questions import Scene
from trainer.ui.drill.views.base import SceneView
from trainer.ui.services import Services

_VIEWS = {
    "CoupScene": "coup:CoupView",
}


def view_for(scene: Scene, services: Services) -> SceneView[Any]:
    module, name = _VIEWS[type(scene).__name__].split(":")
    view: SceneView[Any] = getattr(import_module(f"{__name__}.{module}"), name)(services)
    return view
