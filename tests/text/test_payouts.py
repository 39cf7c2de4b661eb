from decimal import Decimal

from trainer.engine.bets import find_bet
from trainer.engine.house import STANDARD_HOUSE
from trainer.engine.settlement import Settlement
from trainer.text.payouts import explain_sound_payout


def test_the_limit_is_said_to_hold_for_the_bet_and_not_for_its_payout():
    pair = find_bet("player-pair")
    won = Settlement(pair, Decimal(100), pair.lines[0])
    assert explain_sound_payout(won, STANDARD_HOUSE).reason == (
        "A bet of 100 on Player Pair is paid 1100. The bet is within the limit of 200."
    )
