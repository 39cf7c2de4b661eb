"""The coups that are set for one sitting: a stage of practice, or an audition's paper."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from random import Random
from typing import NamedTuple

from trainer.engine.bets import limits_of, offered_bets
from trainer.engine.cards import DECK
from trainer.engine.chips import chips_of
from trainer.engine.coup import Coup
from trainer.engine.dealing.table import LARGEST_HAND, Setup
from trainer.engine.examples import coup_for, coup_from
from trainer.engine.house import Collection, HouseRules
from trainer.engine.seats import SEATS, SeatBet, in_order
from trainer.engine.settlement import settle_bet
from trainer.engine.shoe import Shoe
from trainer.engine.sides import Side
from trainer.engine.tableau import (
    CARD_VALUES,
    DRAWING_TOTALS,
    NATURAL_TOTALS,
    Action,
    BankerCell,
)
from trainer.learning.dealing.audition import SHORT_AUDITION, AuditionPaper
from trainer.learning.drills.draw_or_stand import questions_about
from trainer.learning.drills.money.made_up_bets import HANDS, bets_at_odds, place_bet
from trainer.learning.drills.money.settling_facts import ON_SEVEN, ON_SIX, coup_and_bet, is_offered
from trainer.learning.questions.drill import ExamSize, QuestionSource
from trainer.learning.questions.sampling import fresh_coups
from trainer.learning.questions.wrong_rules import READS_NEW_TOTAL, WRONG_RULES
from trainer.learning.stages import Stage

PRACTICE_COUPS = 10

_SEATS = {Stage.CARDS: 0, Stage.ONE_SEAT: 1, Stage.FULL_TABLE: len(SEATS)}
_LEVELS = {Stage.CARDS: 0, Stage.ONE_SEAT: 0.3, Stage.FULL_TABLE: 0.5, Stage.AUDITION: 0.6}
"""How awkward the stakes are."""
_SHARE_WITH_EXTRA = 0.25
"""Of seats, those that add a bet on Tie or a side bet."""
_TALLEST = 9


class Sitting(NamedTuple):
    """What is dealt from sitting down to getting up."""

    stage: Stage
    setups: tuple[Setup, ...]
    """Their boxes are empty: what is owed depends on what the dealer marks."""
    paper: AuditionPaper | None = None
    walked: bool = False
    """Whether the first coup is walked through, and so does not count."""

    @property
    def house(self) -> HouseRules:
        return self.setups[0].house

    @property
    def length(self) -> int:
        return len(self.setups) - self.walked


class _Wanted(NamedTuple):
    """A coup, and a bet that must be on the table for it."""

    coup: Coup
    bet: str = ""


def house_at(stage: Stage, house: HouseRules, *, marks: bool = True) -> HouseRules:
    """The full table marks commission, since otherwise no player could leave owing any."""
    is_marked = marks and stage is Stage.FULL_TABLE and house.charges_commission
    return replace(house, collection=Collection.MARKED) if is_marked else house


def practice(
    stage: Stage, source: QuestionSource, *, walked: bool = False, from_left: bool = False
) -> Sitting:
    """Coups as a shoe brings them. The full table has the end of the shoe, and surprises."""
    wanted = [_Wanted(coup) for coup in islice(source.coups(), PRACTICE_COUPS + walked)]
    if not source.top and (walked or stage is Stage.FULL_TABLE):
        # It shows a third card for each hand, and leaves commission to be collected.
        winner = Side.PLAYER if stage is Stage.ONE_SEAT else Side.BANKER
        fitting = (each for each in fresh_coups(source) if each.winner.side is winner)
        wanted[0] = _Wanted(next(each for each in fitting if each.cards[5:]), winner.value)
    setups = _set_out(wanted, _SEATS[stage], from_left, source._replace(level=_LEVELS[stage]))
    if stage is Stage.FULL_TABLE:
        setups = _with_surprises(_ending_the_shoe(setups, source.rng), source.rng)
    return Sitting(stage, tuple(setups), walked=walked)


def audition(paper: AuditionPaper) -> Sitting:
    """A whole shoe, or the end of one, with the coups that every paper has mixed into it."""
    rng, terms = Random(paper.seed), paper.terms
    source = QuestionSource(rng, paper.house, level=_LEVELS[Stage.AUDITION])
    required = next(each for each in _tries(source) if _fit_in_the_shoe(each, paper.house))
    shoe = Shoe(rng, paper.house, top=[card for each in required for card in each.coup.cards])
    rest = islice(shoe, len(required), SHORT_AUDITION if terms.size is ExamSize.SHORT else None)
    wanted = [*required, *(_Wanted(deal.coup) for deal in rest)]
    rng.shuffle(wanted)
    setups = _ending_the_shoe(_set_out(wanted, terms.seats, terms.from_left, source), rng)
    setups = _with_surprises(setups, rng) if terms.surprises else setups
    return Sitting(Stage.AUDITION, tuple(setups), paper)


def _tries(source: QuestionSource) -> Iterator[list[_Wanted]]:
    return ([*map(_Wanted, _required_draws(source)), *_required_bets(source)] for _ in count())


def _fit_in_the_shoe(wanted: Iterable[_Wanted], house: HouseRules) -> bool:
    return Counter(card for each in wanted for card in each.coup.cards) <= Counter(
        DECK * house.decks
    )


def _required_draws(source: QuestionSource) -> Iterator[Coup]:
    """Both answers for each of Banker 3 to 6, and what else the typical wrong rules get wrong."""
    rng = source.rng
    for total in (3, 4, 5, 6):
        row = [BankerCell(total, third) for third in CARD_VALUES]
        # Beside the other answer, where a rule that is one off shows too.
        edges = [
            cell
            for at, cell in enumerate(row)
            if any(near.action is not cell.action for near in row[max(at - 1, 0) : at + 2])
        ]
        for action in Action:
            yield coup_for(rng.choice([cell for cell in edges if cell.action is action]), rng)
    yield from (coup_for(BankerCell(total, None), rng) for total in (4, 5, 6))
    yield coup_from(rng.choice(NATURAL_TOTALS), rng.choice(DRAWING_TOTALS), rng)
    yield coup_from(rng.choice(DRAWING_TOTALS), rng.choice(NATURAL_TOTALS), rng)
    exposes = WRONG_RULES[READS_NEW_TOTAL].is_exposed_by
    yield next(coup for coup in fresh_coups(source) if any(map(exposes, questions_about(coup))))


def _required_bets(source: QuestionSource) -> Iterator[_Wanted]:
    """A tie, a winning pair bet, a winning Banker bet, and the house's exception to that."""
    for fact in ("pay-tie", "pay-pair", "pay-banker", ON_SIX, ON_SEVEN):
        if is_offered(fact, source.rules):
            yield _Wanted(*coup_and_bet(fact, source))


def _set_out(
    wanted: Iterable[_Wanted], seats: int, from_left: bool, source: QuestionSource
) -> list[Setup]:
    rng, taken = source.rng, source.rng.sample(SEATS, seats)
    return [
        Setup(
            source.rules,
            # What a misdeal draws is not the next coup's, so that all sit the same paper.
            (*coup.cards, *rng.choices(DECK, k=2 * LARGEST_HAND - len(coup.cards))),
            _bets(taken, bet, source) if taken else (),
            from_left=from_left,
        )
        for coup, bet in wanted
    ]


def _bets(seats: Sequence[int], wanted: str, source: QuestionSource) -> tuple[SeatBet, ...]:
    """Each seat backs a hand, and between them they back both. Some add another bet."""
    rng = source.rng
    first = wanted if wanted in HANDS else rng.choice(HANDS)
    hands = [first, Side(first).other.value, *rng.choices(HANDS, k=len(seats))]
    at_odds = bets_at_odds(source.rules)
    extras = [wanted] * (wanted in at_odds)
    extras += [rng.choice(at_odds) for _ in seats if rng.random() < _SHARE_WITH_EXTRA]
    chosen = (
        each
        for bets in (hands, extras)
        for each in zip(rng.sample(seats, len(seats)), bets, strict=False)
    )
    return tuple(in_order(place_bet(seat, bet, source) for seat, bet in chosen))


def _ending_the_shoe(setups: Sequence[Setup], rng: Random) -> list[Setup]:
    ending, has_last_hand = list(setups), setups[0].house.last_hand
    ending[-1] = ending[-1]._replace(ends_shoe=True, is_last_hand=has_last_hand)
    cut = ending[-1 - has_last_hand]
    ending[-1 - has_last_hand] = cut._replace(cut_card_after=rng.randrange(len(cut.coup.cards)))
    return ending


def _with_surprises(setups: Sequence[Setup], rng: Random) -> list[Setup]:
    """A player who leaves owing commission, a late bet, and a bet outside the limits."""
    surprising = _with_a_leaver(setups)
    late, outside = rng.sample(range(1, len(setups)), 2)
    # They are one bet more, so that each bet that the paper must have still plays.
    setup = surprising[late]
    bet = rng.choice([each for each in setup.bets if each.bet in HANDS])
    bet = SeatBet(bet.seat, Side(bet.bet).other.value, bet.chips)
    surprising[late] = setup._replace(late=bet, late_after=rng.randint(1, 4))
    setup = surprising[outside]
    bets = in_order((*setup.bets, rng.choice(_outside_the_limits(setup))))
    surprising[outside] = setup._replace(bets=tuple(bets))
    return surprising


def _with_a_leaver(setups: Sequence[Setup]) -> list[Setup]:
    """Two coups before the end, someone who owes commission gives up the seat to a newcomer."""
    house, last = setups[0].house, len(setups) - 3
    owing = [
        bet.seat
        for setup in setups[: last + 1]
        for bet in setup.bets
        if house.marks_commission and settle_bet(bet.bet, bet.stake, setup.coup, house).commission
    ]
    if not owing:
        return list(setups)
    return [*setups[:last], setups[last]._replace(leaving=(owing[0],)), *setups[last + 1 :]]


def _outside_the_limits(setup: Setup) -> list[SeatBet]:
    """The bets just over or under a limit that would fit in a free place, the lowest stacks."""
    house, chips = setup.house, chips_of(setup.house)
    taken = {(bet.seat, bet.row) for bet in setup.bets}
    bets = [
        placed
        for seat in sorted({bet.seat for bet in setup.bets})
        for bet in offered_bets(house).values()
        for least, most in [limits_of(bet, house)]
        for stake in (least - chips[0], most + chips[1], most + chips[2])
        if stake > 0 and (seat, (placed := SeatBet.of(seat, bet.id, stake, house)).row) not in taken
    ]
    lowest = max(min(len(bet.chips) for bet in bets), _TALLEST)
    return [bet for bet in bets if len(bet.chips) <= lowest]
