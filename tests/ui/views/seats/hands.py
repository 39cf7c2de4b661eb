"""A dealer who answers at the seated table with real key presses or real clicks."""

from decimal import Decimal

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from trainer.engine.chips import DENOMINATIONS, stack_for
from trainer.learning.drills.money.chip_forms import NO_BET, FromTheRack, WhichBet
from trainer.learning.questions.forms import Amount, Choice


def run_of(app):
    return app.page.screen_shown.run


def view_of(app):
    return app.page.screen_shown.card.view


def by_keys(app, answer):
    form = run_of(app).question.form
    if isinstance(form, WhichBet) and answer == NO_BET:
        app.press("N")
    elif isinstance(form, WhichBet):
        seat = answer.split(":")[0]
        there = [bet.id for bet in form.bets if str(bet.seat) == seat]
        app.press(*[seat] * (there.index(answer) + 1), "Return")
    elif isinstance(form, FromTheRack):
        keys = [str(DENOMINATIONS.index(chip) + 1) for chip in stack_for(Decimal(answer))]
        app.press(*keys, "Return")
    elif isinstance(form, Amount):
        app.type(answer)
        app.press("Return")
    elif isinstance(form, Choice):
        app.press(next(option.key for option in form.options if option.id == answer))
    else:
        app.press(answer)


def click_at(app, point):
    """Click whatever lies uppermost at this point of the felt."""
    felt = view_of(app).felt
    target = felt.childAt(point)
    app.click(target, target.mapFrom(felt, point) or QPoint(1, 1))


def click_button(app, text):
    felt = view_of(app).felt
    buttons = felt.findChildren(QAbstractButton)
    (button,) = (each for each in buttons if each.isVisible() and each.text() == text)
    click_at(app, button.mapTo(felt, button.rect().center()))


def by_mouse(app, answer):
    view, form = view_of(app), run_of(app).question.form
    if isinstance(form, WhichBet) and answer != NO_BET:
        bet = next(bet for bet in form.bets if bet.id == answer)
        click_at(app, (view.felt.seat_places.foot(bet).toPoint() - QPoint(0, 8)))
    elif isinstance(form, FromTheRack):
        for chip in stack_for(Decimal(answer)):
            click_button(app, f"Add {chip}")
        click_button(app, view.pad.submit.text())
    elif isinstance(form, Amount):
        for text in (*answer, "Answer"):
            click_button(app, text)
    else:
        click_button(app, form.label(answer))
