"""A coup that was dealt by hand, and how it is written in the log and read back.

It is one answer, which is right if the coup was clean. Its data is JSON with all that was on the
table and each action, so that it replays without the paper that it came from.
"""

import json
from contextlib import suppress
from dataclasses import astuple
from datetime import datetime
from typing import Any, NamedTuple

from trainer.engine.bets import find_bet
from trainer.engine.cards import format_cards, parse_cards
from trainer.engine.dealing import actions
from trainer.engine.dealing.actions import DealerAction
from trainer.engine.dealing.judging import JudgedCoup
from trainer.engine.dealing.table import LARGEST_HAND, DealerTable, Setup
from trainer.engine.errors import InputError
from trainer.engine.money import parse_amount
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import CARD_VALUES
from trainer.learning.answers import Answer, Mode
from trainer.learning.drills import DEALING_DRILL
from trainer.learning.drills.money.logged_bets import read_amount, read_bet, read_seat, write_bet
from trainer.learning.questions.papers import house_code, read_house
from trainer.learning.stages import Stage

CLEAN, NOT_CLEAN = "clean", "not-clean"


def _bet_id(word: str) -> str:
    return find_bet(word).id


_SPELLINGS: dict[str, tuple[Any, ...]] = {
    "close": (actions.Close,),
    "card": (actions.Draw, Side),
    "total": (actions.CallTotal, Side, lambda word: CARD_VALUES.index(int(word))),
    "result": (actions.CallResult, Winner),
    "take": (actions.Take, read_seat, _bet_id),
    "pay": (actions.Pay, read_seat, _bet_id, parse_amount),
    "refuse": (actions.Refuse, read_seat, _bet_id),
    "mark": (actions.Mark, read_seat, parse_amount),
    "collect": (actions.Collect, read_seat, parse_amount),
    "last-hand": (actions.LastHand,),
    "floor": (actions.Floor,),
    "clear": (actions.Clear,),
}
"""Each action's stored word, its record, and how each of its fields is read."""
_WORDS = {kind: word for word, (kind, *_) in _SPELLINGS.items()}
_FLAGS = ("is_last_hand", "ends_shoe", "from_left")


def write_action(action: DealerAction) -> str:
    """Such as `pay 3 banker 23.75`."""
    return " ".join(map(str, (_WORDS[type(action)], *astuple(action))))


def read_action(text: str) -> DealerAction:
    """Nonsense raises ValueError, LookupError or InputError."""
    word, *fields = text.split()
    kind, *readers = _SPELLINGS[word]
    action: DealerAction = kind(*(read(each) for read, each in zip(readers, fields, strict=True)))
    return action


class DealtCoup(NamedTuple):
    """One coup of a sitting, finished or not."""

    judged: JudgedCoup
    ms: int
    """From the bets being down to the cards being cleared."""
    aids: tuple[str, ...] = ()
    """The ids of the aids that were on at any time during it."""

    def as_answer(self, stage: Stage, at: datetime) -> Answer:
        judged, setup = self.judged, self.judged.start.setup
        cards, flags = setup.coup.cards, [flag for flag in _FLAGS if getattr(setup, flag)]
        data = {
            "house": house_code(setup.house),
            "spare": format_cards(setup.cards[len(cards) :]),
            "bets": [write_bet(bet) for bet in setup.bets],
            "owed": {seat: str(owed) for seat, owed in setup.owed.items()},
            "leaving": setup.leaving,
            "late": setup.late and write_bet(setup.late),
            "late_after": setup.late_after,
            "cut": setup.cut_card_after,
            "flags": flags + ["warned"] * judged.start.last_hand_called,
            "actions": [write_action(move.action) for move in judged.moves],
            "aids": self.aids,
        }
        return Answer(
            at=at,
            drill=DEALING_DRILL,
            mode=Mode.TEST if stage is Stage.AUDITION else Mode.PRACTICE,
            fact=stage.value,
            given=CLEAN if judged.is_clean else NOT_CLEAN,
            expected=CLEAN,
            right=judged.is_clean,
            ms=self.ms,
            totals_shown=False,
            cards=format_cards(cards),
            data=json.dumps(data, separators=(",", ":")),
        )


def read_coup(answer: Answer) -> DealtCoup | None:
    """None unless the answer is a coup that was dealt by hand, and can be read."""
    with suppress(InputError, LookupError, TypeError, ValueError):
        return _read_coup(answer) if answer.expected == CLEAN else None
    return None


def _read_coup(answer: Answer) -> DealtCoup:
    data = json.loads(answer.data)
    house = read_house(str(data["house"]))
    setup = Setup(
        house,
        parse_cards(f"{answer.cards} {data['spare']}"),
        tuple(read_bet(str(word), house) for word in data["bets"]),
        {read_seat(seat): read_amount(str(owed)) for seat, owed in dict(data["owed"]).items()},
        tuple(map(read_seat, data["leaving"])),
        read_bet(str(data["late"]), house) if data["late"] else None,
        int(data["late_after"]),
        None if data["cut"] is None else int(data["cut"]),
        *(flag in data["flags"] for flag in _FLAGS),
    )
    if len(setup.cards) != 2 * LARGEST_HAND:
        raise ValueError("No coup is set with so many cards.")
    start = DealerTable(setup, last_hand_called="warned" in data["flags"])
    judged = JudgedCoup(start, supervised=answer.mode is not Mode.TEST)
    done = (read_action(str(each)) for each in data["actions"])
    return DealtCoup(judged.do(*done), answer.ms or 0, tuple(map(str, data["aids"])))
