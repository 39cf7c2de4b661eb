"""What the course screen lists: a path's stages, the other lessons, or entries to read."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.i18n import tr
from trainer.learning.lessons.bookmarks import Bookmark, Bookmarks
from trainer.learning.lessons.contents import Contents
from trainer.learning.lessons.reference import Entry
from trainer.learning.planning.paths import PATHS, PathId, PathProgress
from trainer.text.caption import joined
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, CardButton, Pressable
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, Part, Scroller, boxed, column, row
from trainer.ui.kit.painting import LEFT, fill, outline, painting, write
from trainer.ui.kit.services import Services
from trainer.ui.pages.learn.next_up import Destination, item_destination, lesson_destination

Opener = Callable[[str, int | None], object]
"""Takes a lesson's id, and a step or None to resume."""

_NARROWEST_TILE = 260
_SAME_COLUMN = 40
_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class CardGrid(Scroller):
    """Groups of tiles in columns, fewer if it is narrow. The arrow keys move among its `links`."""

    def __init__(
        self, groups: Sequence[tuple[Part | None, Sequence[QWidget]]], across: int
    ) -> None:
        """Each group is what stands above it, if anything, and its tiles."""
        body = column(gap=8)
        self._grids = [(QGridLayout(), tiles) for _, tiles in groups]
        for (above, _), (grid, _) in zip(groups, self._grids, strict=True):
            body.addLayout(column(above, grid, gap=8) if above else grid)
            grid.setSpacing(8)
        super().__init__(boxed(column(body, STRETCH)))
        self._most_across = across
        self._arrange(across)
        tiles = [tile for _, tiles in groups for tile in tiles]
        self.links: list[Pressable] = [
            link
            for tile in tiles
            for link in (tile, *tile.findChildren(Pressable))
            if isinstance(link, Pressable)
        ]
        self.start = next(iter(self.links), None)
        """Where the first arrow key lands."""
        for key, way in _ARROWS.items():
            Hotkey(self, key, tr("Move through the list"), partial(self._move, *way), repeats=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = max(self.width() // theme.px(_NARROWEST_TILE), 1)
        if (across := min(room, self._most_across)) != self._across:
            self._arrange(across)
        super().resizeEvent(event)

    def _arrange(self, across: int) -> None:
        self._across = across
        for grid, tiles in self._grids:
            for place, tile in enumerate(tiles):
                grid.removeWidget(tile)
                grid.addWidget(tile, *divmod(place, across))
            for place in range(self._most_across):
                grid.setColumnStretch(place, int(place < across))

    def _move(self, right: int, down: int) -> None:
        here = next((link for link in self.links if link.hasFocus()), None)
        target = self.start if here is None else self._nearest(here, QPoint(right, down))
        if target is not None:
            target.setFocus()
            self.ensureWidgetVisible(target, 0, 8)

    def _nearest(self, here: Pressable, way: QPoint) -> Pressable | None:
        offsets = {
            link: link.mapTo(self, QPoint()) - here.mapTo(self, QPoint()) for link in self.links
        }
        ahead = [
            link
            for link, offset in offsets.items()
            if QPoint.dotProduct(offset, way) > 0 and (way.x() or abs(offset.x()) < _SAME_COLUMN)
        ]
        return min(ahead, key=lambda link: offsets[link].manhattanLength(), default=None)


class LessonLink(Pressable):
    """A lesson or a drill in a list, with a tick once it is done."""

    def __init__(self, services: Services, to: Destination, *, done: bool, is_next: bool) -> None:
        super().__init__(to.caption.title, action=partial(services.open_page, to.route))
        self._done, self.is_next = done, is_next
        state = tr("Done.") if done else tr("This is next.") if is_next else ""
        self.setToolTip(to.caption.reason)
        self.setAccessibleDescription(joined(state, to.caption.reason))
        self.setMinimumSize(theme.px(120), theme.px(29))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, size, font = QRectF(self.rect()), theme.px(18), theme.font(14, bold=self.is_next)
        badge = QRectF(4, rect.center().y() - size / 2, size, size)
        words = rect.adjusted(size + 13, 0, -2, 0)
        title = QFontMetrics(font).elidedText(
            self.text(), Qt.TextElideMode.ElideRight, int(words.width())
        )
        with painting(self) as painter:
            if self.underMouse() or self.hasFocus():
                fill(painter, rect, theme.LINE, 7)
            if self.hasFocus():
                outline(painter, rect, theme.TEXT, 7, 2)
            if self._done or self.is_next:
                fill(painter, badge, theme.RIGHT if self._done else theme.ACCENT, size / 2)
                write(
                    painter, badge, "✓" if self._done else "→", theme.font(11, bold=True), theme.INK
                )
            else:
                outline(painter, badge, theme.DISABLED, size / 2, 1.5)
            write(painter, words, title, font, theme.TEXT, LEFT)


def stage_tiles(services: Services, contents: Contents, progress: PathProgress) -> list[QWidget]:
    """A panel for each stage, and one that offers the pocket card."""
    tiles: list[QWidget] = []
    for number, stage in enumerate(progress.path.stages, 1):
        minutes = tr("{minutes} min", minutes=sum(item.minutes for item in stage.items))
        links = (
            LessonLink(
                services,
                item_destination(contents, item),
                done=item in progress.done,
                is_next=item == progress.next_item,
            )
            for item in stage.items
        )
        heading = row(Text(f"{number}. {stage.name}", "heading"), STRETCH, Text(minutes, "small"))
        tiles.append(Panel("", heading, *links, STRETCH, gap=2))
    about = Text(
        tr("The third-card rules and the bets on one page, to print or to keep on your phone."),
        "quiet",
        wrap=True,
    )
    return [*tiles, Panel(tr("Pocket card"), about, STRETCH, pocket_card_button(services), gap=6)]


def pocket_card_button(services: Services) -> Button:
    def save() -> None:
        from trainer.ui.printing.pocket_card import save_pocket_card

        save_pocket_card(services, button)

    button = Button(tr("Save the pocket card"), "K", save)
    return button


def path_tiles(choose: Callable[[PathId], object]) -> list[QWidget]:
    return [
        CardButton(
            str(path.name),
            "",
            partial(choose, path.id),
            Text(str(path.summary), "quiet", wrap=True),
            STRETCH,
        )
        for path in PATHS.values()
    ]


def module_tiles(
    services: Services,
    contents: Contents,
    bookmarks: Bookmarks,
    left_out: Collection[str],
    next_id: str | None,
) -> list[QWidget]:
    tiles: list[QWidget] = []
    for name, ids in contents.modules().items():
        links = [
            LessonLink(
                services,
                lesson_destination(contents, each),
                done=bookmarks.get(each, Bookmark()).done,
                is_next=each == next_id,
            )
            for each in ids
            if each not in left_out
        ]
        if links:
            tiles.append(Panel(name, *links, STRETCH, gap=2))
    return tiles


def entries_grid(contents: Contents, entries: Sequence[Entry], open_lesson: Opener) -> CardGrid:
    cards = [
        CardButton(
            entry.title,
            "",
            partial(open_lesson, entry.lesson, entry.step),
            Text(entry.text, "quiet", wrap=True),
            STRETCH,
            Text(tr("Lesson: {title} →", title=contents.headings[entry.lesson].title), "small"),
        )
        for entry in entries
        if entry.lesson in contents.headings
    ]
    return CardGrid([(None, cards)], 2)
