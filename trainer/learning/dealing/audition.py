"""The terms of an audition, and the code that carries them to a whole class."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from trainer.engine.bets import offered_bets
from trainer.engine.finish import Pairs
from trainer.engine.house import HouseRules
from trainer.i18n import Message, listed, tr, tr_plural
from trainer.learning.questions.drill import ExamSize
from trainer.learning.questions.papers import SEEDS, CodeFormat, house_code, read_house
from trainer.learning.record.past_run import PastRun
from trainer.text.caption import joined
from trainer.text.dealing import name_direction

SHORT_AUDITION = 20
"""In coups. A full one is a whole shoe."""
_FEWEST_DECKS = 6
"""A smaller shoe could not hold all that a paper must show."""

CHOICES: dict[str, tuple[Any, ...]] = {
    "size": tuple(ExamSize),
    "seats": (3, 5, 7),
    "from_left": (False, True),
    "surprises": (False, True),
    "faults": (0, 1, 2, 3, 5, 10),
    "clean": (50, 70, 75, 80, 85, 90, 95, 100),
    "pace": (0, 30, 40, 50, 60, 70, 80, 100),
}
"""What each of the terms may be. Codes give each one's place, so a change needs a new version."""


class Terms(NamedTuple):
    """What a teacher sets. The defaults are this app's own: no published pass mark was found."""

    size: ExamSize = ExamSize.SHORT
    seats: int = 3
    from_left: bool = False
    surprises: bool = False
    """Whether there is a late bet, a bet outside the limits and a player who leaves."""
    faults: int = 0
    """The most faults that may go uncaught."""
    clean: int = 90
    """The percentage of coups that must be clean."""
    pace: int = 0
    """The fewest coups an hour, or 0 for any pace."""

    @classmethod
    def read(cls, stored: dict[str, object]) -> "Terms":
        """Nonsense raises ValueError, LookupError or TypeError."""
        values = {name: each[each.index(stored[name])] for name, each in CHOICES.items()}
        return cls(**values)

    @property
    def description(self) -> str:
        """All but the pass rule."""
        length = (
            tr("Deal {count} coups to {seats} seats.", count=SHORT_AUDITION, seats=self.seats)
            if self.size is ExamSize.SHORT
            else tr("Deal a whole shoe to {seats} seats.", seats=self.seats)
        )
        surprises = tr(
            "Hand back a bet outside the limits before the first card, "
            "and a late bet before you call the result."
        )
        return joined(length, name_direction(self.from_left), surprises if self.surprises else "")

    @property
    def pass_rule(self) -> str:
        faults = tr_plural(
            "To pass, leave at most {count} fault uncaught, and deal {share}% of the coups clean.",
            "To pass, leave at most {count} faults uncaught, and deal {share}% of the coups clean.",
            self.faults,
            share=self.clean,
        )
        none = tr(
            "To pass, leave no fault uncaught, and deal {share}% of the coups clean.",
            share=self.clean,
        )
        pace = tr("Deal at least {pace} coups an hour.", pace=self.pace)
        return joined(faults if self.faults else none, pace if self.pace else "")

    @property
    def short_rule(self) -> str:
        """The pass rule, for a table."""
        faults = tr_plural("{count} fault", "{count} faults", self.faults)
        clean, pace = tr("{share}% clean", share=self.clean), tr("{pace} an hour", pace=self.pace)
        return listed([faults, clean, *[pace] * bool(self.pace)])

    @property
    def explained_rule(self) -> str:
        """The pass rule, and whose it is if nobody has changed it."""
        ours = tr("This rule is the trainer's own, since we know of no published pass mark.")
        return joined(self.pass_rule, ours if self.pass_rule == Terms().pass_rule else "")


def terms_of(run: PastRun) -> Terms | None:
    """Those stored with an audition. They outlast its code, which a later version may refuse."""
    with suppress(LookupError, TypeError, ValueError):
        return Terms.read(run.details["terms"])
    return None


_CODE = CodeFormat(
    kind=1,
    version=2,
    places={"seed": SEEDS, **CHOICES},
    other_kind=Message("The code {code} is for the test of a drill, and not for an audition."),
)


class AuditionPaper(NamedTuple):
    """All that decides an audition: its coups, its house and its pass rule."""

    seed: int
    house: HouseRules
    terms: Terms

    @classmethod
    def new(cls, rng: Random, house: HouseRules, terms: Terms) -> "AuditionPaper":
        """Every paper has a winning pair bet, so a house with none is given the usual two."""
        offered = offered_bets(house)
        has_pairs = any(bet.reads is Pairs for bet in offered.values())
        side_bets = (*offered, *(() if has_pairs else ("player-pair", "banker-pair")))
        house = replace(house, decks=max(house.decks, _FEWEST_DECKS), side_bets=side_bets)
        return cls(rng.choice(SEEDS), read_house(house_code(house)), terms)

    @classmethod
    def read(cls, code: str) -> "AuditionPaper":
        """Raises `InputError`, with the reason, for what is no audition's code in this version."""
        values = _CODE.read(code)
        house = cls.new(Random(), values["house"], Terms()).house
        return cls(values["seed"], house, Terms.read(values))

    @property
    def code(self) -> str:
        return _CODE.write(self.house, {"seed": self.seed, **self.terms._asdict()})
