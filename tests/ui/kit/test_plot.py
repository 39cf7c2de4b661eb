from trainer.ui.kit import theme
from trainer.ui.kit.plot import Axis, Band, Line, Plot


def test_draws_what_it_was_given_before_pyqtgraph_loaded(qtbot):
    plot = Plot("Trend", Axis("Run", whole=True), Axis(limits=(0, 10)))
    qtbot.addWidget(plot)
    plot.resize(400, 300)
    plot.draw(
        Band([0, 1], [0, 0], [10, 10], theme.WRONG),
        Line([0, 1], [1, 2], theme.RIGHT, dots=True),
        description="It rises.",
    )
    assert plot.canvas is None
    plot.show()
    qtbot.waitUntil(lambda: plot.canvas is not None, timeout=20_000)
    qtbot.waitUntil(lambda: plot.grab().toImage().pixelColor(200, 100) == theme.WRONG)
    assert plot.accessibleDescription() == "It rises."
    assert plot.canvas.bottom.tickSpacing(0, 1, 400) == [(1, 0)]

    plot.draw(description="Nothing yet.")
    assert not plot.canvas.isVisible()
