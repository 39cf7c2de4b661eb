"""Chances and costs in words. Every number in these sentences is counted, never stored."""

from fractions import Fraction

from trainer.engine.odds.chances import CellOdds, Ways
from trainer.engine.sides import Winner
from trainer.engine.tableau import Action
from trainer.engine.wording import say


def percent(share: Fraction | float, places: int = 2) -> str:
    return f"{float(share):z.{places}%}".replace("-", "−")


def explain_cell_odds(odds: CellOdds) -> str:
    """How often a Banker cell arises, and how the Banker fares on drawing and on standing."""
    sentences = [
        say(
            "This arises in {share} of coups, about 1 in {coups}.",
            share=percent(odds.frequency),
            coups=round(1 / odds.frequency),
        ),
        _fares("Drawing, the Banker wins {wins}, ties {ties} and loses {loses}.", odds.drawing),
        _fares("Standing, it wins {wins}, ties {ties} and loses {loses}.", odds.standing),
    ]
    if odds.better is not odds.cell.action:
        sentences.append(
            say(
                "Drawing would do a little better here, but the rule is fixed."
                if odds.better is Action.DRAW
                else "Standing would do a little better here, but the rule is fixed."
            )
        )
    return " ".join(sentences)


def _fares(sentence: str, ways: Ways) -> str:
    wins, ties, loses = (
        percent(ways.chance(winner), 1) for winner in (Winner.BANKER, Winner.TIE, Winner.PLAYER)
    )
    return say(sentence, wins=wins, ties=ties, loses=loses)
