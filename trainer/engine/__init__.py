"""The rules of baccarat. No Qt, no files, no clock.

The names exported here are public: a program that uses them keeps working in later releases.
The modules behind them are not.
"""

from trainer.engine.cards import Card, Rank, Suit, parse_cards, total
from trainer.engine.coup import CardDealt, Coup, Decision, NaturalChecked, Result, play
from trainer.engine.errors import InputError
from trainer.engine.house import BurnRule, HouseRules, Rounding, Variant
from trainer.engine.shoe import Deal, Shoe
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import Action, BankerCell, PlayerCell

__all__ = [
    "Action",
    "BankerCell",
    "BurnRule",
    "Card",
    "CardDealt",
    "Coup",
    "Deal",
    "Decision",
    "HouseRules",
    "InputError",
    "NaturalChecked",
    "PlayerCell",
    "Rank",
    "Result",
    "Rounding",
    "Shoe",
    "Side",
    "Suit",
    "Variant",
    "Winner",
    "parse_cards",
    "play",
    "total",
]
