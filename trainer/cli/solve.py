"""`solve`: compute best play in the older games."""

import argparse

from trainer.cli.options import add_json
from trainer.cli.output import print_json
from trainer.engine.errors import InputError
from trainer.engine.older.games import NATURAL, DecisionContext, Game, VisibleHand
from trainer.engine.older.solution import Solution, solve, value_if_always
from trainer.engine.tableau import (
    BANKER_COLUMNS,
    CARD_VALUES,
    OPEN_TOTALS,
    Action,
    BankerCell,
)
from trainer.text import older
from trainer.text.numbers import percent

_CHEMIN_DE_FER = "chemin-de-fer"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=(_CHEMIN_DE_FER, Game.BANQUE.value))
    parser.add_argument(
        "--rule",
        choices=(Game.CLASSICAL.value, Game.RESTRICTED.value),
        help="how free the Banker is in chemin de fer (default: classical)",
    )
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.game == _CHEMIN_DE_FER:
        game = Game(arguments.rule or Game.CLASSICAL)
    elif arguments.rule:
        raise InputError("--rule is for chemin-de-fer: in banque the Banker is always free.")
    else:
        game = Game.BANQUE
    (_print_json if arguments.json else _print_text)(solve(game))


def _print_json(solution: Solution) -> None:
    game = solution.game
    fields: dict[str, object] = {
        "value": str(solution.value),
        "player_draws_on_5": str(solution.draws_on_five),
    }
    if game is Game.BANQUE:
        draw, stand = Action.DRAW, Action.STAND
        plans = {
            "both_draw": (draw, draw),
            "first_alone": (draw, stand),
            "second_alone": (stand, draw),
            "neither": (stand, stand),
        }
        fields["policy"] = {name: str(solution.policy[plan]) for name, plan in plans.items()}
    fields["value_if_always"] = {action: str(value_if_always(game, action)) for action in Action}
    fields["banker_draws"] = {
        _id(context): str(solution.banker_draws[context]) for context in game.banker_contexts
    }
    print_json(fields)


def _id(context: DecisionContext) -> str:
    """A fact's id as in the drills, or for two hands the like of `banker-3-vs-8-and-stood`."""
    if context.cell and len(context.visible) == 1:
        return context.cell.fact
    shown = "-and-".join("stood" if shown is None else str(shown) for shown in context.visible)
    return f"banker-{context.total}-vs-{shown}"


def _print_text(solution: Solution) -> None:
    game = solution.game
    print(f"{older.game_name(game)}\n{older.explain_assumptions(game)}\n")
    print(f"Value of a stake against the bank: {solution.value} ({percent(solution.value, 6)})")
    print(older.explain_policy(solution))
    for action, habit in ((Action.DRAW, "drawing"), (Action.STAND, "standing")):
        value = percent(value_if_always(game, action), 4)
        print(f"Always {habit} on 5 gives {value} against the best reply.")
    if game is Game.BANQUE:
        print("\nThe Banker against one hand, when the other has a natural.")
        print("--json gives its play against every pair of hands.")
        _print_chart(solution, NATURAL)
    else:
        _print_chart(solution)
    for context, chance in solution.banker_draws.items():
        if 0 < chance < 1:
            print(f"On {older.situation(context)}, the Banker draws {chance} of the time.")


def _print_chart(solution: Solution, *other_hands: VisibleHand) -> None:
    def letter(cell: BankerCell) -> str:
        chance = solution.banker_draws[DecisionContext.of(cell, *other_hands)]
        return "D" if chance == 1 else "M" if chance else "S"

    print("\nBanker  Stood", *(f"{third:>2}" for third in CARD_VALUES))
    for total in OPEN_TOTALS:
        stood, *thirds = (letter(BankerCell(total, third)) for third in BANKER_COLUMNS)
        print(f"{total:>6}{stood:>7}", *(f"{each:>2}" for each in thirds))
    print("D draws, S stands, M mixes. Across: the Player's third card.\n")
    print(older.count_differences(solution, *other_hands))
