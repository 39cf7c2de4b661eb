"""The panel that names the shapes at the end of the Big Road."""

from trainer.engine.roads.shapes import ShownShape
from trainer.i18n import listed, tr
from trainer.text.caption import joined
from trainer.text.road_shapes import define_shape, explain_keeping, name_shape
from trainer.text.roads import roads_predict_nothing
from trainer.ui.kit.labels import FittedText, Text
from trainer.ui.kit.layout import STRETCH, Panel
from trainer.ui.pages.roads.display import can_write_chinese


class ShapesPanel(Panel):
    """Names each shape, and says which side would keep it. Pointing at it gives the definitions."""

    def __init__(self) -> None:
        self.names, self.sentences = FittedText("heading"), Text(role="note", wrap=True)
        super().__init__("", self.names, self.sentences, STRETCH, gap=2)
        self.body.setContentsMargins(14, 8, 10, 6)

    def show_shapes(self, shapes: list[ShownShape], *, briefly: bool) -> None:
        """`briefly` leaves out the first shape's definition."""
        if not shapes:
            self.names.show_forms(tr("No shape with a name"))
            self.sentences.setText(roads_predict_nothing())
            self.setToolTip("")
            return
        # The sentence is about the first, so one that the next coup can break goes first.
        first, *others = shapes = sorted(shapes, key=lambda each: each.kept_by is None)
        lead = name_shape(first.shape, with_chinese=can_write_chinese())
        lists = (
            listed(name_shape(each.shape, with_chinese=chinese) for each in others)
            for chinese in (can_write_chinese(), False)
        )
        forms = (tr("{shape} (also {others})", shape=lead, others=also) for also in lists if also)
        self.names.show_forms(*forms, lead)
        said = [define_shape(first.shape)] * (not briefly) + [explain_keeping(first)]
        self.sentences.setText(joined(*said))
        self.setToolTip(
            "".join(
                f"<p><b>{name_shape(each.shape)}</b><br>"
                f"{define_shape(each.shape)} {explain_keeping(each)}</p>"
                for each in shapes
            )
        )
