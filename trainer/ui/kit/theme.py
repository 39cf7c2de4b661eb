"""Colours, type and the style sheet."""

from functools import cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from trainer.resources import asset

GROUND = QColor("#10161C")
PANEL = QColor("#18212A")
LINE = QColor("#2A3642")
HOVER = QColor("#364554")
TEXT = QColor("#EEF2F5")
SOFT = QColor("#CFD9E2")
QUIET = QColor("#9FB0BF")
DISABLED = QColor("#667685")
ACCENT = QColor("#E3B95B")

FELT_LIGHT = QColor("#15654F")
FELT_DARK = QColor("#0A382C")
FELT_TEXT = QColor("#F3E3B3")
PAPER = QColor("#FAF8F2")
INK = QColor("#15191E")
WHITE = QColor("#FFFFFF")

# On paper, or as a fill under white: on the felt these have under 2:1 contrast.
BANKER = QColor("#C92A32")
PLAYER = QColor("#1B5FD0")
TIE = QColor("#147D45")
SIDE_COLOURS = {"banker": BANKER, "player": PLAYER, "tie": TIE}
"""Takes a `Side` or a `Winner`."""

DRAW = QColor("#C9B8F0")
STAND = LINE
RIGHT = QColor("#5FD0B5")
WRONG = QColor("#F0975A")

GAP = 12
RADIUS = 10
LARGER_TEXT_SCALE = 1.2

_ZOOMS = (1.0, 1.12, 1.25, 1.4, 1.6, 1.85, 2.2, 2.8)
"""In steps, since each change restyles every widget."""
_ROOMY = QSize(1320, 700)
"""A window zooms in for as long as its page keeps this much room."""
_UNLIMITED = (1 << 24) - 1
"""Qt's `QWIDGETSIZE_MAX`, which PySide6 lacks."""

_text_scale = _zoom = 1.0
_fallback_fonts: tuple[str, ...] = ()


def px(size: float) -> int:
    """A length that grows with the window and the larger-text setting."""
    return round(size * _text_scale)


def zoomed(size: float) -> int:
    """A length that grows with the window alone, as larger text leaves no room for it."""
    return round(size * _zoom)


def font(size: float = 14, *, bold: bool = False) -> QFont:
    """The system font, at a size that grows as `px` does."""
    return fixed_font(px(size), bold=bold)


@cache
def fixed_font(pixels: int, *, bold: bool = False) -> QFont:
    """The system font at an exact size, for lettering that must fit a shape."""
    made = QFont([QApplication.font().family(), *_fallback_fonts])
    made.setPixelSize(max(pixels, 1))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def zoom_for(window: QSize) -> float:
    """How much larger to draw everything, so that a page does not look lost in this window."""
    room = min(window.width() / _ROOMY.width(), window.height() / _ROOMY.height())
    return max((zoom for zoom in _ZOOMS if zoom <= room), default=1.0)


def apply(app: QApplication, *, larger_text: bool = False, zoom: float = 1.0) -> None:
    """Dress the whole app. Call it again when the text size or the zoom changes."""
    global _text_scale, _zoom
    _zoom = zoom
    scale = zoom * (LARGER_TEXT_SCALE if larger_text else 1.0)
    if app.styleSheet() and scale == _text_scale:
        return
    _scale_size_limits(app, scale / _text_scale)
    _text_scale = scale
    if not app.styleSheet():
        app.setPalette(_palette())
    app.setFont(font())
    app.setStyleSheet(_style_sheet())
    for widget in app.allWidgets():
        widget.updateGeometry()


def use_fonts(app: QApplication, families: tuple[str, ...]) -> None:
    """Draw the characters that the system font lacks in the first of these that there is."""
    global _fallback_fonts
    if families != _fallback_fonts:
        _fallback_fonts = families
        fixed_font.cache_clear()
        app.setFont(font())


def _scale_size_limits(app: QApplication, ratio: float) -> None:
    """Bring up to date the sizes that widgets were given with `px`, as they were built."""
    for widget in app.allWidgets():
        if not widget.isWindow():
            least, most = widget.minimumSize(), widget.maximumSize()
            width, height = (
                each if each == _UNLIMITED else round(each * ratio)
                for each in (most.width(), most.height())
            )
            widget.setMinimumSize(round(least.width() * ratio), round(least.height() * ratio))
            widget.setMaximumSize(width, height)


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(LINE, GROUND)
    for each, colour in {
        role.WindowText: TEXT,
        role.Text: TEXT,
        role.ButtonText: TEXT,
        role.Base: GROUND,
        role.AlternateBase: PANEL,
        role.PlaceholderText: QUIET,
        role.Highlight: ACCENT,
        role.HighlightedText: INK,
        role.Accent: ACCENT,
        role.Link: ACCENT,
    }.items():
        palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, DISABLED)
    return palette


def _style_sheet() -> str:
    ground, panel, line, hover, text, quiet, accent, ink, wrong = (
        colour.name() for colour in (GROUND, PANEL, LINE, HOVER, TEXT, QUIET, ACCENT, INK, WRONG)
    )
    return f"""
    QWidget {{ font-size: {px(14)}px; }}
    Scroller, Scroller > #qt_scrollarea_viewport {{ background: transparent; }}
    Panel {{ background: {panel}; border-radius: {RADIUS}px; }}
    QLabel[role=title] {{ font-size: {px(22)}px; font-weight: 600; }}
    QLabel[role=lead] {{ font-size: {px(19)}px; font-weight: 600; }}
    QLabel[role=heading] {{ font-weight: 600; }}
    QLabel[role=explanation] {{ color: {SOFT.name()}; font-size: {px(15)}px; }}
    QLabel[role=note] {{ font-size: {px(13)}px; }}
    QLabel[role=quiet] {{ color: {quiet}; }}
    QLabel[role=small] {{ color: {quiet}; font-size: {px(12)}px; }}
    QLabel[role=quiet][wordWrap=true] {{ color: {SOFT.name()}; }}
    QLabel[role=small][wordWrap=true] {{ color: {SOFT.name()}; font-size: {px(13)}px; }}
    QLabel[role=error] {{ color: {wrong}; }}
    QLabel[role=felt] {{ color: {FELT_TEXT.name()}; font-size: {px(13)}px; }}
    QLineEdit, QPlainTextEdit, QComboBox, QAbstractSpinBox {{
        background: {ground}; border: 1px solid {hover}; border-radius: 7px;
        padding: {px(6)}px {px(8)}px; }}
    QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus, QAbstractSpinBox:focus {{
        border: 1px solid {accent}; }}
    QAbstractItemView:focus {{ border: 1px solid {DISABLED.name()}; }}
    QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{
        border: none; width: 22px; }}
    QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{ image: url("{_art("down")}"); }}
    QAbstractSpinBox::up-arrow {{ image: url("{_art("up")}"); }}
    QAbstractItemView {{ background: {panel}; border: 1px solid transparent; border-radius: 6px;
        gridline-color: {line}; outline: none;
        selection-background-color: {hover}; selection-color: {text}; }}
    QAbstractItemView::item {{ padding: 4px 6px; }}
    QAbstractItemView::item:selected {{ background: {hover}; color: {text}; }}
    QComboBox QAbstractItemView::item:selected {{ background: {accent}; color: {ink}; }}
    QTableView[roomy=true] {{ font-size: {px(16)}px; }}
    QHeaderView::section {{ background: {panel}; color: {quiet}; font-size: {px(12)}px;
        border: none; border-bottom: 1px solid {line}; padding: 4px 6px; }}
    QCheckBox {{ spacing: 8px; padding: 3px; border: 1px solid transparent; border-radius: 6px; }}
    QCheckBox:focus, QSlider:focus {{ border: 1px solid {accent}; }}
    QCheckBox::indicator {{ width: {px(16)}px; height: {px(16)}px;
        border: 1px solid {quiet}; border-radius: 4px; }}
    QCheckBox::indicator:checked {{ background: {accent}; border-color: {accent};
        image: url("{_art("tick")}"); }}
    QSlider {{ min-height: 22px; border: 1px solid transparent; border-radius: 6px; }}
    QSlider::groove:horizontal {{ height: 4px; background: {hover}; border-radius: 2px; }}
    QSlider::sub-page:horizontal {{ background: {accent}; border-radius: 2px; }}
    QSlider::handle:horizontal {{ width: 16px; margin: -6px 0; background: {accent};
        border-radius: 8px; }}
    QProgressBar {{ background: {line}; border: none; border-radius: 2px;
        min-height: 4px; max-height: 4px; }}
    QProgressBar::chunk {{ background: {accent}; border-radius: 2px; }}
    QScrollBar {{ background: transparent; }}
    QScrollBar:vertical {{ width: 10px; }}
    QScrollBar:horizontal {{ height: 10px; }}
    QScrollBar::handle {{ background: {hover}; border-radius: 3px; margin: 2px; }}
    QScrollBar::handle:vertical {{ min-height: 28px; }}
    QScrollBar::handle:horizontal {{ min-width: 28px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    QMenu {{ background: {panel}; border: 1px solid {hover}; padding: 6px; }}
    QMenu::item {{ padding: 7px 16px 7px 14px; border-radius: 6px; }}
    QMenu::item:selected {{ background: {accent}; color: {ink}; }}
    QMenu::item:disabled {{ color: {DISABLED.name()}; }}
    QMenu::indicator {{ width: 14px; height: 14px; left: 5px; }}
    QMenu::separator {{ height: 1px; background: {line}; margin: 5px 0; }}
    QToolTip {{ background: {line}; color: {text}; border: none; padding: 5px; }}
    """


def _art(name: str) -> str:
    return asset(f"controls/{name}.svg").as_posix()
