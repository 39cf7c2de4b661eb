"""What the course screen lists: a path's stages, the other lessons, or entries to read."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from trainer.i18n import tr
from trainer.learning.lessons.bookmarks import Bookmark, Bookmarks
from trainer.learning.lessons.contents import Contents
from trainer.learning.lessons.reference import Entry
from trainer.learning.planning.paths import PATHS, LessonItem, PathId, PathItem, PathProgress
from trainer.learning.planning.tasks import task_for
from trainer.text.caption import Caption, joined
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import CardButton, Pressable
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Item, Panel, Scroller, boxed, column, room_for, row
from trainer.ui.kit.painting import fill, outline, painting, ring_if_focused, write
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import route_to
from trainer.ui.pages.learn.pictures import path_picture, stage_picture

Opener = Callable[[str, int | None], object]
"""Takes a lesson's id, and a step or None to resume."""

_BADGE = 18
_STAGE_NAME, _NARROWEST_STEP = 132, 125
_MOST_EXPLAINED, _USUAL_STEPS = 3, 4
_SAME_COLUMN = 40
_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class CardGrid(QWidget):
    """Tiles in columns, fewer if it is narrow."""

    def __init__(self, tiles: Sequence[QWidget], across: int, narrowest: int = 260) -> None:
        super().__init__()
        self._tiles, self._most_across, self._narrowest = tiles, across, narrowest
        self._grid = QGridLayout(self)
        self._grid.setSpacing(8)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._arrange(across)

    def minimumSizeHint(self) -> QSize:
        """No width, or it would hold its columns open and never be told that it is narrow."""
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = max(self.width() // theme.px(self._narrowest), 1)
        rows = -(-self._most_across // room)
        if (across := -(-self._most_across // rows)) != self._across:
            self._arrange(across)

    def _arrange(self, across: int) -> None:
        self._across = across
        for place, tile in enumerate(self._tiles):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, *divmod(place, across))
        for place in range(self._most_across):
            self._grid.setColumnStretch(place, int(place < across))


class LinkList(Scroller):
    """A column that scrolls. The arrow keys move among the links and cards in it."""

    def __init__(self, *items: Item) -> None:
        super().__init__(boxed(column(*items, gap=6)), modest=True)
        self.start = next(iter(self.links), None)
        """Where the first arrow key lands."""
        for key, way in _ARROWS.items():
            Hotkey(self, key, tr("Move through the list"), partial(self._move, *way), repeats=True)

    @property
    def links(self) -> list[Pressable]:
        return [each for each in self.findChildren(Pressable) if each.isVisibleTo(self)]

    def _move(self, right: int, down: int) -> None:
        here = next((link for link in self.links if link.hasFocus()), None)
        target = self.start if here is None else self._nearest(here, QPoint(right, down))
        if target is not None:
            target.setFocus()
            self.ensureWidgetVisible(target, 0, 8)

    def _nearest(self, here: Pressable, way: QPoint) -> Pressable | None:
        """The nearest link that way, by preference in the same column."""
        offsets = {
            link: link.mapTo(self, QPoint()) - here.mapTo(self, QPoint()) for link in self.links
        }
        least = _SAME_COLUMN if way.x() else 0
        ahead = [link for link in offsets if QPoint.dotProduct(offsets[link], way) > least]
        return min(
            ahead,
            key=lambda link: (
                abs(offsets[link].x()) > _SAME_COLUMN,
                offsets[link].manhattanLength(),
            ),
            default=None,
        )


class LessonLink(Pressable):
    """A lesson or a drill in a list, with a tick once it is done."""

    def __init__(
        self,
        services: Services,
        contents: Contents,
        item: PathItem,
        *,
        done: bool,
        is_next: bool,
        explained: bool = False,
    ) -> None:
        # Among lessons, one goes by its title alone.
        heading = isinstance(item, LessonItem) and contents.headings.get(item.lesson_id)
        caption = Caption(heading.title, heading.summary) if heading else task_for(item).caption
        super().__init__(caption.title, action=partial(services.open_page, route_to(item)))
        self._done, self.is_next = done, is_next
        state = tr("Done.") if done else tr("This is next.") if is_next else ""
        self.setToolTip(caption.reason)
        self.setAccessibleDescription(joined(state, caption.reason))
        lines = [Text(caption.title, "heading" if is_next or explained else "body", wrap=True)]
        if explained:
            lines.append(Text(caption.reason, "note", wrap=True))
        for line in lines:
            line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            line.setMinimumWidth(1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        words = column(*lines, gap=1)
        words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        layout = row(room_for(_BADGE), (words, 1), gap=8, on=self)
        layout.setContentsMargins(5, 0 if explained else 6, 2, 0 if explained else 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, size = QRectF(self.rect()), theme.px(_BADGE)
        badge = QRectF(5, rect.center().y() - size / 2, size, size)
        with painting(self) as painter:
            if self.underMouse() or self.hasFocus():
                fill(painter, rect, theme.LINE, 7)
            ring_if_focused(painter, self, 7)
            if self._done or self.is_next:
                fill(painter, badge, theme.RIGHT if self._done else theme.ACCENT, size / 2)
                write(
                    painter, badge, "✓" if self._done else "→", theme.font(11, bold=True), theme.INK
                )
            else:
                outline(painter, badge, theme.DISABLED, size / 2, 1.5)


def stage_rows(services: Services, contents: Contents, progress: PathProgress) -> list[Item]:
    """A row for each stage. A path with short stages has room to say what each step is about."""
    stages = progress.path.stages
    explained = all(len(stage.items) <= _MOST_EXPLAINED for stage in stages)
    rows: list[Item] = []
    for number, stage in enumerate(stages, 1):
        links = [
            LessonLink(
                services,
                contents,
                item,
                done=item in progress.done,
                is_next=item == progress.next_item,
                explained=explained,
            )
            for item in stage.items
        ]
        minutes = sum(progress.minutes_for(item) for item in stage.items if item in progress.left)
        left = (
            tr("✓ Done") if progress.stage_is_done(stage) else tr("{minutes} min", minutes=minutes)
        )
        name = Text(f"{number}. {stage.name}", "heading", wrap=True)
        name.setFixedWidth(theme.px(_STAGE_NAME))
        words = column(STRETCH, name, Text(left, "quiet"), STRETCH, gap=1)
        steps = CardGrid(links, max(len(links), 1 if explained else _USUAL_STEPS), _NARROWEST_STEP)
        panel = Panel("", row((stage_picture(stage), 1), words, (steps, 5)))
        panel.body.setContentsMargins(4, 3, 8, 3)
        rows.append((panel, 1))
    return rows


def path_grid(choose: Callable[[PathId], object]) -> CardGrid:
    cards = [
        CardButton(
            str(path.name),
            "",
            partial(choose, path.id),
            _summary(str(path.summary)),
            (path_picture(path.id), 1),
            role="title",
        )
        for path in PATHS.values()
    ]
    return CardGrid(cards, len(cards))


def _summary(text: str) -> Text:
    """With room for two lines, so that the pictures under two of them line up."""
    summary = Text(text, "explanation", wrap=True)
    summary.setMinimumHeight(theme.px(44))
    summary.setAlignment(Qt.AlignmentFlag.AlignTop)
    return summary


def module_grid(
    services: Services,
    contents: Contents,
    bookmarks: Bookmarks,
    left_out: Collection[str],
    next_id: str | None,
) -> CardGrid:
    tiles: list[QWidget] = []
    for name, ids in contents.modules().items():
        links = [
            LessonLink(
                services,
                contents,
                LessonItem(each),
                done=bookmarks.get(each, Bookmark()).done,
                is_next=each == next_id,
            )
            for each in ids
            if each not in left_out
        ]
        if links:
            tiles.append(Panel(name, *links, STRETCH, gap=2))
    return CardGrid(tiles, 3)


def entries_grid(contents: Contents, entries: Sequence[Entry], open_lesson: Opener) -> CardGrid:
    cards = [
        CardButton(
            entry.title,
            "",
            partial(open_lesson, entry.lesson, entry.step),
            Text(entry.text, "explanation", wrap=True),
            STRETCH,
            Text(tr("Lesson: {title} →", title=contents.headings[entry.lesson].title), "small"),
        )
        for entry in entries
        if entry.lesson in contents.headings
    ]
    return CardGrid(cards, 2)
