"""The betting boxes, printed on the felt in the colours of their hands."""

from collections.abc import Collection, Mapping
from decimal import Decimal
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from trainer.engine.bankroll import Stakes
from trainer.engine.bets import COMMISSION, Bet, bets, limits_of
from trainer.engine.chips import stack_for
from trainer.engine.house import STANDARD_HOUSE, HouseRules, Variant
from trainer.engine.money import ZERO, format_amount, format_net
from trainer.engine.sides import Side
from trainer.i18n import sentence, tr
from trainer.text.bets import explain_bet, short_payout
from trainer.text.caption import Caption, joined
from trainer.text.numbers import percent
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.layout import boxed, column, row
from trainer.ui.kit.painting import (
    CENTRE,
    LEFT,
    CachedPicture,
    fill,
    fitted_font,
    outline,
    painting,
    write,
)
from trainer.ui.views.chip_art import amount_size, draw_amount, draw_stack

# From left to right: the bet, its key, its share of the width and its colour.
_USUAL = {
    "player-pair": ("O", 7, theme.PLAYER),
    "player": ("P", 11, theme.PLAYER),
    "tie": ("T", 8, theme.TIE),
    "banker": ("B", 11, theme.BANKER),
    "banker-pair": ("V", 7, theme.BANKER),
}
_POINTING = {
    QEvent.Type.Enter: True,
    QEvent.Type.FocusIn: True,
    QEvent.Type.Leave: False,
    QEvent.Type.FocusOut: False,
}
_OTHER_COLOUR = QColor("#0F4A3A")
_OTHER_KEYS = (*"EFHIJ7890", *(f"Shift+{letter}" for letter in "EFIJ"))
"""For the house's other side bets, from left to right."""


class Box(Pressable):
    """One bet's place on the felt, with its stake and whatever it has been paid."""

    taken_back = Signal()
    pointed = Signal(bool)
    """The pointer or the focus has come to it, or left."""

    def __init__(self, bet: Bet, *, small: bool = False) -> None:
        super().__init__(_bet_on(bet))
        self.bet, self._key, self._small = bet, "", small
        self._cost = ""
        self.stake, self._house = ZERO, STANDARD_HOUSE
        self.net: Decimal | None = None
        self.locked = self.aimed_at = False
        self.in_flight = ZERO
        """The part of the stake that is still on its way here."""
        self._picture = CachedPicture(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._describe()

    def show_bet(self, stake: Decimal, net: Decimal | None = None) -> None:
        """`net` is the gain or loss, once the bet has been settled."""
        if (stake, net) != (self.stake, self.net):
            self.stake, self.net = stake, net
            self._describe()
            self.update()

    def follow(self, house: HouseRules, key: str) -> None:
        """Show this house's payout and limits, and name the key that `Boxes` keeps for it."""
        if (house, key) != (self._house, self._key):
            self.bet, self._house, self._key, self._cost = bets(house)[self.bet.id], house, key, ""
            self._describe()
            self.update()

    def explain(self) -> Caption:
        """What the bet costs, and then what it pays. From now on the box says so too."""
        # Counting the odds takes longer than a frame, so it waits until a box is pointed at.
        from trainer.engine.odds.edges import exact_odds
        from trainer.text.odds import QUOTED_STAKE, explain_cost, quoted_cost

        odds = exact_odds(self._house).bets[self.bet.id]
        self._cost = tr("Loses {cost:.1f} per {stake}", cost=quoted_cost(odds), stake=QUOTED_STAKE)
        self._describe()
        return Caption(explain_cost(odds).title, self._terms())

    def stack(self, amount: Decimal) -> tuple[Decimal, ...]:
        return stack_for(amount, self._house)

    def event(self, event: QEvent) -> bool:
        if event.type() in _POINTING:
            self.pointed.emit(_POINTING[event.type()])
        return super().event(event)

    def sizeHint(self) -> QSize:
        return QSize(40, theme.px(42 if self._small else 66))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    @property
    def chip_width(self) -> int:
        return round(min(self.height() * 0.52, self.width() * 0.42))

    def tallest(self, *, paid: bool = False) -> float:
        """How high a stack may be. One that stands under the box's name stays below it."""
        return self.height() * (0.88 if self._roomy and not paid else 0.66)

    def foot(self, *, paid: bool = False) -> QPointF:
        """Where the stake stands, or the payout beside it."""
        width = self.chip_width
        inset = width * (0.3 if self._roomy else 0.14)
        x = self.width() - inset - width * (0.5 + 1.06 * paid)
        return QPointF(x, self.height() - width * 0.42 - 1)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.taken_back.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.stake:
            self.taken_back.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Cached, since it is repainted under every frame of a chip that crosses it.
        hot = not self.locked and (self.underMouse() or self.aimed_at)
        stake = max(self.stake - self.in_flight, ZERO)
        cost = self._cost if self.underMouse() or self.hasFocus() else ""
        key = self.bet, self._house, stake, self.net, self.locked, hot, cost
        with painting(self) as painter:
            self._picture.draw(painter, key, lambda own: self._paint(own, hot, stake, cost))
            if self.hasFocus():
                outline(painter, QRectF(self.rect()), theme.TEXT, self.height() / 8, 3)

    @property
    def _roomy(self) -> bool:
        return not self._small and self.width() > 3.3 * self.chip_width

    def _terms(self) -> str:
        least, most = limits_of(self.bet, self._house)
        limits = tr("You may bet from {least} to {most}.", least=least, most=most)
        return joined(*explain_bet(self.bet), limits)

    def _describe(self) -> None:
        name, stake = self.bet.name, format_amount(self.stake)
        staked = tr("Bet on {bet}. You have {stake} on it.", bet=name, stake=stake)
        self.setAccessibleName(staked if self.stake else self.text())
        cost = [sentence(self._cost)] * bool(self._cost)
        self.setAccessibleDescription(joined(*cost, self._terms()))
        # One line, or it would cover the caption that explains the box.
        tip = tr("Press {key} to add a chip. Right-click to take the bet back.", key=self._key)
        self.setToolTip(tip if self._key else "")

    def _paint(self, painter: QPainter, hot: bool, stake: Decimal, cost: str) -> None:
        rect, radius = QRectF(self.rect()), self.height() / 8
        colour = _USUAL[self.bet.id][2] if self.bet.id in _USUAL else _OTHER_COLOUR
        fill(painter, rect, colour.darker(100 if hot else 165 if self.locked else 120), radius)
        if self.net and self.net > 0:
            outline(painter, rect, theme.ACCENT, radius, 3)
        else:
            edge = theme.faded(theme.ACCENT, 0.3 if self.locked else 0.9)
            outline(painter, rect, edge, radius, 2.5 if hot else 1.3)
        inset = 3 if self._small else max(7, min(rect.height(), rect.width()) * 0.12)
        size = max(11, rect.height() * (0.24 if self._small else 0.165))
        line = QRectF(inset, inset * 0.8, rect.width() - 2 * inset, size * 1.35)
        name, align = (self.bet.name, CENTRE) if self._small else (self.bet.name.upper(), LEFT)
        font = fitted_font(name, size, line.width(), bold=not self._small)
        write(painter, line, name, font, theme.WHITE, align)
        pays = self._pays()
        font = fitted_font(pays, max(11, size * 0.76), line.width(), bold=False)
        end = line.left() + QFontMetrics(font).horizontalAdvance(pays)
        clears_stake = not self._small and end < self.foot().x() - self.chip_width / 2
        if not self.stake or ((self._roomy or clears_stake) and (self.net or 0) <= 0):
            write(painter, line.translated(0, line.height()), pays, font, theme.FELT_TEXT, align)
        if cost and not (stake or self._small):
            font = fitted_font(cost, max(11, size * 0.76), line.width())
            line.moveBottom(rect.bottom() - inset * 0.6)
            write(painter, line, cost, font, theme.WHITE, align)
        if stake:
            self._paint_chips(painter, stake)

    def _pays(self) -> str:
        if any(line.commission for line in self.bet.lines):
            return tr("1 to 1, less {commission}", commission=percent(COMMISSION, 0))
        if self.bet.id == Side.BANKER and self._house.variant is Variant.NO_COMMISSION:
            return tr("1 to 1, half on 6")
        return short_payout(self.bet)

    def _paint_chips(self, painter: QPainter, stake: Decimal) -> None:
        width, net = self.chip_width, self.net or ZERO
        stacks = [] if net < 0 else [stake, net] if net else [stake]
        for paid, amount in zip((False, True), stacks, strict=False):
            chips, foot, tallest = self.stack(amount), self.foot(paid=paid), self.tallest(paid=paid)
            # On a mixed stack, the top chip's value would be read as the amount.
            labelled = width > 30 and len(set(chips)) == 1
            draw_stack(painter, foot, width, chips, labelled=labelled, tallest=tallest)
        text, size = format_net(net) if net else format_amount(stake), max(10, round(width * 0.25))
        size = fitted_font(text, size, self.width() - 6 - size).pixelSize()
        label = amount_size(text, size)
        right = self.foot().x() + width * (0.45 - 1.04 * len(stacks))
        centre = QPointF(
            max(right - label.width() / 2, label.width() / 2 + 3),
            self.height() - label.height() / 2 - width * 0.14,
        )
        colours = (theme.RIGHT if net > 0 else theme.WRONG, theme.INK) if net else ()
        draw_amount(painter, centre, text, size, *colours)


class Boxes(QWidget):
    """Player, Banker, Tie and the pairs, with a row of the house's other side bets on request."""

    bet_on = Signal(str)
    taken_back = Signal(str)
    pointed = Signal(object)
    """The `Box` that the pointer or the focus has come to, or None when it has left."""

    def __init__(self, *, playable: bool = True) -> None:
        """Boxes that are not `playable` only show stakes: they have no keys and take no clicks."""
        super().__init__()
        self.boxes: dict[str, Box] = {}
        self._playable, self._house, self._others_wanted = playable, STANDARD_HOUSE, False
        self._offered: set[str] = set()
        self._hotkeys: dict[str, Hotkey] = {}
        self._usual = row(*((self._add(id), share) for id, (_, share, _) in _USUAL.items()), gap=6)
        self._others = row(gap=3)
        self._others_row = boxed(self._others)
        column((self._others_row, 2), (self._usual, 4), gap=5, on=self)
        self.take_clicks(True)

    @property
    def has_others(self) -> bool:
        return bool(self._offered - _USUAL.keys())

    def offer(self, bet_ids: Collection[str], house: HouseRules) -> None:
        """Show only these bets, at this house's payouts."""
        if (set(bet_ids), house) == (self._offered, self._house):
            return
        self._offered, self._house = set(bet_ids), house
        for hotkey in self._hotkeys.values():
            hotkey.enabled = False
            hotkey.deleteLater()
        others = [id for id in _other_ids() if id in self._offered]
        keys = {id: key for id, (key, _, _) in _USUAL.items() if id in self._offered}
        keys |= zip(others, _OTHER_KEYS, strict=False)
        self._hotkeys = {
            id: Hotkey(self, key, _bet_on(bets()[id]), partial(self.bet_on.emit, id))
            for id, key in keys.items()
            if self._playable
        }
        for box in self.boxes.values():
            self._update(box)
        self._show_offered()

    def show_stakes(self, stakes: Stakes, nets: Mapping[str, Decimal]) -> None:
        """`nets` are the gains and losses of the boxes that have been settled."""
        if stakes.keys() - self.boxes.keys():
            self._add_others()
        for id, box in self.boxes.items():
            box.show_bet(stakes.get(id, ZERO), nets.get(id))
        self._show_offered()

    def show_other_bets(self, wanted: bool) -> None:
        """Their row stays for as long as there are chips on it."""
        self._others_wanted = wanted
        self._show_offered()

    def lock(self, locked: bool) -> None:
        """Dim the boxes while no more bets are taken."""
        for box in self.boxes.values():
            if box.locked != locked:
                box.locked = locked
                box.update()

    def take_clicks(self, taking: bool) -> None:
        ignores = not (taking and self._playable)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, ignores)

    def mirror(self, mirrored: bool) -> None:
        direction = QBoxLayout.Direction
        self._usual.setDirection(direction.RightToLeft if mirrored else direction.LeftToRight)

    def _show_offered(self) -> None:
        staked = any(box.stake for id, box in self.boxes.items() if id not in _USUAL)
        row_shown = staked or (self._others_wanted and self.has_others)
        if row_shown:
            self._add_others()
        self._others_row.setVisible(row_shown)
        for id, box in self.boxes.items():
            box.setVisible(id in self._offered or bool(box.stake))

    def _add_others(self) -> None:
        """Built on first use, since most learners never open their row."""
        for id in _other_ids():
            if id not in self.boxes:
                box = self._add(id)
                self._others.addWidget(box, max(8, len(box.bet.name), len(short_payout(box.bet))))

    def _update(self, box: Box) -> None:
        hotkey = self._hotkeys.get(box.bet.id)
        box.follow(self._house, hotkey.keys[0] if hotkey else "")

    def _add(self, id: str) -> Box:
        box = self.boxes[id] = Box(bets()[id], small=id not in _USUAL)
        self._update(box)
        box.pointed.connect(lambda on: self.pointed.emit(box if on else None))
        box.clicked.connect(lambda: self.bet_on.emit(id))
        box.taken_back.connect(lambda: self.taken_back.emit(id))
        if not self._playable:
            box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return box


def _other_ids() -> list[str]:
    return [id for id in bets() if id not in _USUAL]


def _bet_on(bet: Bet) -> str:
    return tr("Bet on {bet}", bet=bet.name)
