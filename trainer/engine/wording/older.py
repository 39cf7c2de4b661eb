"""Best play in the older games, in words. Every number in these sentences is computed."""

from collections.abc import Sequence
from fractions import Fraction

from trainer.engine.older.rules import (
    FREE_TOTAL,
    NATURAL,
    RESTRICTED_CHOICES,
    Game,
    Seat,
    Sight,
    Sign,
)
from trainer.engine.older.sitting import Grade
from trainer.engine.older.solution import Solution, Worth
from trainer.engine.tableau import OPEN_TOTALS, Action, BankerCell
from trainer.engine.wording import Caption, say, span
from trainer.engine.wording.odds import percent


def game_name(game: Game) -> str:
    return say(
        {
            Game.CLASSICAL: "Chemin de fer, classical rule",
            Game.RESTRICTED: "Chemin de fer, restricted rule",
            Game.BANQUE: "Baccarat banque",
        }[game]
    )


def model(game: Game) -> str:
    """What the values assume."""
    return say(
        "Model: cards replaced, totals only, equal stakes, no commission, best play opposite. "
        "The two hands agree on their 5s before the deal."
        if game is Game.BANQUE
        else "Model: cards replaced, totals only, no commission, best play opposite."
    )


def player_rule() -> str:
    return say(
        "A Player must draw on {draws} and stand on {stands}, and chooses on {free}.",
        draws=span(OPEN_TOTALS[:FREE_TOTAL]),
        stands=span(OPEN_TOTALS[FREE_TOTAL + 1 :]),
        free=FREE_TOTAL,
    )


def banker_rule(game: Game) -> str:
    if game is Game.CLASSICAL:
        return say("The Banker chooses freely, without seeing the Player's first two cards.")
    if game is Game.BANQUE:
        return say("The Banker makes one free choice, against both hands.")
    first, second = (
        say("{total} against {third}", total=cell.total, third=cell.third)
        for cell in RESTRICTED_CHOICES
    )
    return say(
        "The Banker must follow the punto banco chart, except on {first} and {second}.",
        first=first,
        second=second,
    )


def situation(sight: Sight) -> str:
    """`4 against a third card of 1`: what a move is made on, without the move."""
    if not sight.signs:
        return str(sight.total)
    shown = [_sign(sign) for sign in sight.signs]
    sentence = "{total} against {first} and {last}" if shown[1:] else "{total} against {first}"
    return say(sentence, total=sight.total, first=shown[0], last=shown[-1])


def signed(value: Fraction) -> str:
    """An expected gain per unit staked: `+0.012`."""
    return f"{float(value):+.3f}".replace("-", "−")


def compare(worth: Worth) -> str:
    """The two values, and the mix where best play has one."""
    standing, drawing = signed(worth.standing), signed(worth.drawing)
    if worth.better is None:
        return say(
            "Drawing and standing are both worth {value}, so best play mixes: "
            "it draws {chance} of the time ({share}).",
            value=drawing,
            chance=worth.draw_chance,
            share=percent(worth.draw_chance, 1),
        )
    return say(
        "For each unit at stake, drawing is worth {drawing} and standing {standing}.",
        drawing=drawing,
        standing=standing,
    )


def explain_grade(grade: Grade, solution: Solution) -> Caption:
    if grade.worth.better is None:
        title = "Both are right on {situation}."
    elif grade.action is Action.DRAW:
        title = "Right: draw on {situation}." if grade.right else "Better to stand on {situation}."
    else:
        title = "Right: stand on {situation}." if grade.right else "Better to draw on {situation}."
    sight, reason = grade.worth.sight, compare(grade.worth)
    if solution.game is Game.BANQUE and sight.seat is not Seat.BANKER:
        both = say(
            "With a partner who draws on 5, either move is worth {value} to the two hands.",
            value=signed(grade.worth.drawing),
        )
        reason = joined(both, explain_policy(solution))
    return Caption(say(title, situation=situation(sight)), reason)


def explain_policy(solution: Solution) -> str:
    """What the Players do on 5."""
    if solution.game is Game.BANQUE:
        draw, stand = Action.DRAW, Action.STAND
        return say(
            "Best play mixes on 5: both hands draw {both} of the time, each alone {alone}, "
            "neither {neither}.",
            both=solution.policy[draw, draw],
            alone=solution.policy[draw, stand],
            neither=solution.policy[stand, stand],
        )
    if solution.draws_on_five == 1:
        return say("The Player should always draw on 5.")
    return say("On 5, the Player should draw {chance} of the time.", chance=solution.draws_on_five)


def explain_value(solution: Solution) -> str:
    return say(
        "With best play, the bank takes {edge} of what is staked against it.",
        edge=percent(-solution.value, 4),
    )


def explain_best_play(solution: Solution, cell: BankerCell, *other_hands: Sign) -> Caption:
    """A cell of the chart of best play, beside what punto banco does there."""
    worth = solution.worth(Sight.of(cell, *other_hands))
    reason = joined(
        _behind(cell.third, solution.totals_behind(cell.third)),
        compare(worth),
        _freedom(solution.game, worth),
        _beside_punto_banco(cell, solution.leaves_chart(cell, *other_hands)),
    )
    return Caption(_best_move(worth), reason)


def count_differences(count: int, cells: int) -> str:
    sentence = {
        0: "Best play is the punto banco chart, in all {cells} cells.",
        1: "Best play leaves the punto banco chart in 1 cell of {cells}.",
    }.get(count, "Best play leaves the punto banco chart in {count} cells of {cells}.")
    return say(sentence, count=count, cells=cells)


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _best_move(worth: Worth) -> str:
    if worth.draw_chance == 1:
        title = "Banker draws on {situation}."
    elif worth.draw_chance == 0:
        title = "Banker stands on {situation}."
    else:
        title = "Banker mixes on {situation}."
    return say(title, situation=situation(worth.sight))


def _sign(sign: Sign) -> str:
    if sign == NATURAL:
        return say("a natural")
    return say("a stand") if sign is None else say("a third card of {value}", value=sign)


def _behind(third: int | None, totals: Sequence[int]) -> str:
    return say(
        "A Player who stood has {most} or {last}."
        if third is None
        else "A Player who drew this card now has {most} or {last}.",
        most=", ".join(map(str, totals[:-1])),
        last=totals[-1],
    )


def _freedom(game: Game, worth: Worth) -> str:
    if game is not Game.RESTRICTED:
        return ""
    forced = game.forced_move(worth.sight)
    if forced is None:
        return say("The restricted rule leaves this one free.")
    if worth.cost(forced):
        return say("The other move would do better, but the restricted rule forbids it.")
    return say("The restricted rule forces this move.")


def _beside_punto_banco(cell: BankerCell, differs: bool) -> str:
    if not differs:
        return say("Punto banco does the same.")
    if cell.action is Action.DRAW:
        return say("Punto banco always draws here.")
    return say("Punto banco always stands here.")
