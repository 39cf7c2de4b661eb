"""Best play in the older games, in words. Every number in these sentences is computed."""

from collections.abc import Sequence
from fractions import Fraction

from trainer.engine.older.games import (
    FREE_TOTAL,
    NATURAL,
    RESTRICTED_CHOICES,
    DecisionContext,
    Game,
    Seat,
    VisibleHand,
)
from trainer.engine.older.sitting import Grade
from trainer.engine.older.solution import Solution, Worth
from trainer.engine.tableau import BANKER_CELLS, OPEN_TOTALS, Action, BankerCell
from trainer.i18n import Message, listed, tr
from trainer.text.caption import Caption, joined
from trainer.text.cards import a_card_worth
from trainer.text.numbers import percent, span

_PLACES = 3


def game_name(game: Game) -> str:
    return {
        Game.CLASSICAL: tr("Chemin de fer, classical rule"),
        Game.RESTRICTED: tr("Chemin de fer, restricted rule"),
        Game.BANQUE: tr("Baccarat banque"),
    }[game]


def move_name(move: Action) -> str:
    return tr("Draw") if move is Action.DRAW else tr("Stand")


def explain_assumptions(game: Game) -> str:
    """What the values assume."""
    banque = tr(
        "The two hands stake the same, agree beforehand what to do on 5, and share their winnings."
    )
    return joined(
        tr(
            "These figures assume an endless shoe, no commission, choices made on totals alone,"
            " and an opponent who plays best."
        ),
        banque if game is Game.BANQUE else "",
    )


def player_rule() -> str:
    return tr(
        "A Player must draw on {draws} and must stand on {stands}. On {free} a Player may choose.",
        draws=span(OPEN_TOTALS[:FREE_TOTAL]),
        stands=span(OPEN_TOTALS[FREE_TOTAL + 1 :]),
        free=FREE_TOTAL,
    )


def banker_rule(game: Game) -> str:
    if game is Game.CLASSICAL:
        return tr("The Banker chooses freely, without seeing the Player's first two cards.")
    if game is Game.BANQUE:
        return tr("The Banker makes one free choice, against both hands.")
    first, second = (
        tr("{total} against {shown}", total=cell.total, shown=a_card_worth(cell.third or 0))
        for cell in RESTRICTED_CHOICES
    )
    rule = Message(
        "The Banker must follow the usual chart, but may choose on {first} and on {second}."
    )
    return rule.format(first=first, second=second)


def situation(context: DecisionContext) -> str:
    """`4 against a 9`: what a move is made on, without the move."""
    match context.visible:
        case [first, second]:
            sentence = Message("{total} against {first} and {second}")
            return sentence.format(
                total=context.total, first=_visible(first), second=_visible(second)
            )
        case [only]:
            return tr("{total} against {shown}", total=context.total, shown=_visible(only))
    return str(context.total)


def _signed(value: Fraction, places: int = _PLACES) -> str:
    """An expected gain per unit staked: `+0.012`."""
    return f"{float(value):+z.{places}f}".replace("-", "−")


def value_of(worth: Worth, move: Action) -> str:
    """With as many places as it takes to tell a close call from a dead heat."""
    places = _PLACES
    while worth.better and _signed(worth.drawing, places) == _signed(worth.standing, places):
        places += 1
    return _signed(worth.of(move), places)


def explain_mix(worth: Worth) -> str:
    """Empty unless both moves are right."""
    if worth.better:
        return ""
    return tr(
        "Best play draws {chance} of the time ({share}).",
        chance=worth.draw_chance,
        share=percent(worth.draw_chance, 1),
    )


def _compare(worth: Worth) -> str:
    drawing, standing = value_of(worth, Action.DRAW), value_of(worth, Action.STAND)
    if worth.better is None:
        return joined(
            tr("Drawing and standing both make {value} a chip, on average.", value=drawing),
            explain_mix(worth),
        )
    sentence = Message(
        "For each chip at stake, drawing makes {drawing} on average and standing makes {standing}."
    )
    return sentence.format(drawing=drawing, standing=standing)


def explain_grade(grade: Grade, solution: Solution) -> Caption:
    title = {
        (None, True): Message("Either move is right on {situation}."),
        (Action.DRAW, True): Message("You were right to draw on {situation}."),
        (Action.STAND, True): Message("You were right to stand on {situation}."),
        (Action.DRAW, False): Message("It is better to draw on {situation}."),
        (Action.STAND, False): Message("It is better to stand on {situation}."),
    }[grade.worth.better, grade.right]
    context, reason = grade.worth.context, _compare(grade.worth)
    if solution.game is Game.BANQUE and context.seat is not Seat.BANKER:
        values = tr(
            "If your partner draws on 5, either move makes {value} a chip for the two of you.",
            value=_signed(grade.worth.drawing),
        )
        reason = joined(values, explain_policy(solution))
    return Caption(title.format(situation=situation(context)), reason)


def explain_policy(solution: Solution) -> str:
    """What the Players do on 5."""
    if solution.game is Game.BANQUE:
        draw, stand = Action.DRAW, Action.STAND
        return tr(
            "On 5 it is best to vary. Both hands should draw {both} of the time,"
            " and each hand should draw alone {alone} of the time.",
            both=solution.policy[draw, draw],
            alone=solution.policy[draw, stand],
        )
    if solution.draws_on_five == 1:
        return tr("The Player should always draw on 5.")
    return tr("On 5, the Player should draw {chance} of the time.", chance=solution.draws_on_five)


def explain_value(solution: Solution) -> str:
    return tr(
        "With best play, the bank takes {edge} of what is staked against it.",
        edge=percent(-solution.value, 4),
    )


def explain_best_play(solution: Solution, cell: BankerCell, *other_hands: VisibleHand) -> Caption:
    """A cell of the chart of best play, beside what punto banco does there."""
    worth = solution.worth(DecisionContext.of(cell, *other_hands))
    reason = joined(
        _behind(cell.third, solution.totals_behind(cell.third)),
        _compare(worth),
        _freedom(solution.game, worth),
        _beside_punto_banco(cell, solution.leaves_chart(cell, *other_hands)),
    )
    return Caption(_best_move(worth), reason)


def count_differences(solution: Solution, *other_hands: VisibleHand) -> str:
    """How far the chart of best play is from punto banco's."""
    count = sum(solution.leaves_chart(cell, *other_hands) for cell in BANKER_CELLS)
    sentence = (
        Message("When the other hand shows {shown}, {same} of {cells} cells match the usual chart.")
        if other_hands
        else Message("Best play matches the usual chart in {same} of {cells} cells.")
    )
    cells = len(BANKER_CELLS)
    return sentence.format(
        same=cells - count, cells=cells, shown=joined(*map(_visible, other_hands))
    )


def _best_move(worth: Worth) -> str:
    if worth.draw_chance == 1:
        title = Message("The Banker should draw on {situation}.")
    elif worth.draw_chance == 0:
        title = Message("The Banker should stand on {situation}.")
    else:
        title = Message("The Banker should sometimes draw on {situation}.")
    return title.format(situation=situation(worth.context))


def _visible(shown: VisibleHand) -> str:
    if shown == NATURAL:
        return tr("a natural")
    return tr("a stand") if shown is None else a_card_worth(shown)


def _behind(third: int | None, totals: Sequence[int]) -> str:
    totals = sorted(totals, key=lambda total: (total - (third or 0)) % 10)
    most, last = listed(totals[:-1]), totals[-1]
    if third is None:
        return tr("A Player who stood has {most} or {last}.", most=most, last=last)
    return tr("A Player who drew this card now has {most} or {last}.", most=most, last=last)


def _freedom(game: Game, worth: Worth) -> str:
    if game is not Game.RESTRICTED:
        return ""
    forced = game.forced_move(worth.context)
    if forced is None:
        return tr("The restricted rule lets the Banker choose here.")
    if worth.cost(forced):
        return tr("The other move would do better, but the restricted rule forbids it.")
    return tr("The restricted rule forces this move.")


def _beside_punto_banco(cell: BankerCell, differs: bool) -> str:
    if not differs:
        return tr("The usual chart, that of punto banco, says the same.")
    if cell.action is Action.DRAW:
        return tr("The usual chart, that of punto banco, always draws here.")
    return tr("The usual chart, that of punto banco, always stands here.")


def solving() -> Caption:
    return Caption(tr("Working out best play…"))
