"""A bet is one entry: a made-up one, added before anything else loads, works everywhere."""

import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from random import Random

from trainer.engine import bets
from trainer.i18n import Message

NINE_OVER_SEVEN = "3H 4C KS 2S 6D AH"


def test_a_made_up_bet_works_everywhere():
    run = subprocess.run(
        [sys.executable, "-m", "tests.engine.test_new_bet"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    assert '"net": {"six-cards": "10.00"}' in run.stdout


def check_everywhere():
    from PySide6.QtWidgets import QApplication

    from trainer.engine import HouseRules, parse_cards, play
    from trainer.engine.odds.edges import exact_odds
    from trainer.engine.settlement import settle
    from trainer.learning.drills import load_drill
    from trainer.learning.questions.drill import ExamSize, QuestionSource
    from trainer.learning.questions.papers import Paper
    from trainer.main import main
    from trainer.ui.views.bet_boxes import Boxes

    (won,) = settle({"six-cards": Decimal(5)}, play(parse_cards(NINE_OVER_SEVEN)))
    assert won.net == 10

    odds = exact_odds().bets
    assert 0.3 < odds["six-cards"].win < odds["big"].win
    assert odds["six-cards"].edge == 1 - Fraction(3) * odds["six-cards"].win

    assert main(["deal", "--cards", NINE_OVER_SEVEN, "--bet", "six-cards=5", "--json"]) == 0

    _application = QApplication([])
    house, boxes = HouseRules(side_bets=("six-cards",)), Boxes()
    boxes.offer(bets.offered_bets(house), house)
    boxes.show_other_bets(True)
    assert boxes.boxes["six-cards"].text() == "Bet on Six Cards"
    assert "Press E to add a chip" in boxes.boxes["six-cards"].toolTip()

    test = load_drill("know-the-odds").exam(ExamSize.FULL, QuestionSource(Random(1)))
    assert "cost-six-cards" in {question.fact for (question,) in test}

    drill = load_drill("take-and-pay")
    paper = Paper.read(Paper.new(Random(1), house, ExamSize.SHORT).code)
    asked = [
        each for questions in drill.exam(paper.exam_size, paper.source()) for each in questions
    ]
    paid = next(each for each in asked if each.fact == "pay-six-cards")
    assert Decimal(paid.expected) == 2 * paid.scene.lit.stake
    assert {each.fact for each in asked} <= set(drill.fact_by_id)


if __name__ == "__main__":
    name, wins_when = Message("Six Cards"), Message("The coup takes 6 cards.")
    bets.SIDE_BETS += (
        bets.Bet("six-cards", name, wins_when, bets.PayLine(2, lambda f: f.cards == 6)),
    )
    check_everywhere()
