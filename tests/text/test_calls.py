import pytest

from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.text.calls import call


@pytest.mark.parametrize(
    ("cards", "calls"),
    [
        (
            "3 4 K 2 6 A",
            "No more bets. Player 3, Banker 6. Card for the Player. Player 9. "
            "Card for the Banker. Banker 7. Player wins, 9 over 7.",
        ),
        (
            "4 3 4 K",
            "No more bets. Player natural 8, Banker 3. Player wins, 8 over 3. Player pair.",
        ),
        (
            "6 3 K 3",
            "No more bets. Player 6, Banker 6. Player stands. Banker stands. "
            "Tie at 6. Banker pair.",
        ),
    ],
)
def test_the_calls_of_a_coup(cards, calls):
    coup = play(parse_cards(cards))
    said = dict.fromkeys(call(coup.first(count)) for count in range(len(coup.steps) + 1))
    assert " ".join(said) == calls
