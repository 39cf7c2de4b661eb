"""Doing a dealer's action as a trainee would: by keys, by clicks, or by dragging."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from trainer.engine.chips import stack_for
from trainer.engine.dealing.actions import (
    CallResult,
    CallTotal,
    Clear,
    Close,
    Collect,
    Draw,
    Floor,
    LastHand,
    Mark,
    Pay,
    Refuse,
    Take,
)
from trainer.engine.money import format_amount
from trainer.ui.kit.buttons import Button
from trainer.ui.views.felt import parts

_KEYS = {Close: "N", LastHand: "L", Floor: "F", Clear: "X", Take: "T", Refuse: "H", Collect: "C"}
_BUTTONS = {Close: "No more bets", LastHand: "Last hand", Floor: "Call the floor"}
_BUTTONS |= {Take: "Take", Refuse: "Hand back", Collect: "Collect commission"}


def keys_for(action, screen):
    """One at a time, since the arrows depend on where the last one led."""
    hands, table = screen.controls.hands, screen.run.table
    if hasattr(action, "seat"):
        bet = hasattr(action, "bet") and table.find(action.seat, action.bet)
        while not hands.spot or hands.spot[0] != action.seat or (bet and hands.bet(table) != bet):
            yield "Right" if table.setup.from_left else "Left"
    match action:
        case Draw(side):
            yield side.name[0]
        case CallTotal(side, total):
            yield from (str(total), side.name[0])
        case CallResult(winner):
            yield f"Shift+{winner.letter}"
        case Pay() | Mark():
            yield from format_amount(action.amount)
            yield "Return" if isinstance(action, Pay) else "M"
        case _:
            yield _KEYS[type(action)]


def by_keys(app, screen, action):
    for key in keys_for(action, screen):
        app.press(key)


def _place(screen, part):
    places = screen.felt.seat_places
    return (places.rect_of(part).center() * places.scale).toPoint()


def _target(action, table):
    if hasattr(action, "bet"):
        return parts.StackPart(table.find(action.seat, action.bet))
    return parts.CommissionPart(action.seat)


def click(app, screen, part):
    app.click(screen.felt, _place(screen, part))


def drag(app, screen, source, target):
    felt, left = screen.felt, Qt.MouseButton.LeftButton
    QTest.mousePress(felt, left, pos=_place(screen, source))
    QTest.mouseMove(felt, _place(screen, target))
    QTest.mouseRelease(felt, left, pos=_place(screen, target))
    app.settle()


def by_clicks(app, screen, action):
    def press(name):
        buttons = screen.controls.findChildren(Button)
        app.click(next(each for each in buttons if (each.accessibleName() or each.text()) == name))

    table = screen.run.table
    match action:
        case Draw(side):
            click(app, screen, parts.HandPart(side))
        case CallTotal(side, total):
            press(f"{side.label} {total}")
        case CallResult(winner):
            press(f"{winner.label} wins" if winner.side else "Tie")
        case Clear():
            click(app, screen, parts.DiscardsPart())
        case Pay() | Mark():
            for chip in stack_for(action.amount, table.setup.house):
                click(app, screen, parts.RackPart(chip))
            click(app, screen, _target(action, table))
        case _:
            if hasattr(action, "seat"):
                click(app, screen, _target(action, table))
            press(_BUTTONS[type(action)])


def by_drags(app, screen, action):
    table = screen.run.table
    match action:
        case Draw(side):
            drag(app, screen, parts.ShoePart(), parts.HandPart(side))
        case Clear():
            drag(app, screen, parts.HandPart(table.dealt[0].side), parts.DiscardsPart())
        case Take() | Collect():
            drag(app, screen, _target(action, table), parts.TrayPart())
        case Pay() | Mark():
            for chip in stack_for(action.amount, table.setup.house):
                drag(app, screen, parts.RackPart(chip), parts.TrayPart())
            drag(app, screen, parts.TrayPart(), _target(action, table))
        case _:
            by_clicks(app, screen, action)
