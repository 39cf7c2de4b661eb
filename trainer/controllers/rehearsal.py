"""A rehearsal visit: the learner sits among other bettors while the dealing procedure runs."""

from collections.abc import Callable
from decimal import Decimal
from enum import Enum, auto
from functools import partial
from random import Random

from trainer.controllers.dealer_spread import spread_at
from trainer.controllers.spread import SeatMarks, ShoeLevel, Spread, Tag
from trainer.controllers.timing import Timer
from trainer.controllers.visitor import SEAT, Visitor, neighbours_bets, visit_house
from trainer.engine.cards import DECK
from trainer.engine.dealing.actions import (
    CallResult,
    CallTotal,
    Clear,
    DealerAction,
    Draw,
    Refuse,
)
from trainer.engine.dealing.table import DealerTable, Setup
from trainer.engine.house import HouseRules
from trainer.engine.money import ZERO, format_amount
from trainer.engine.seats import SeatBet
from trainer.engine.shoe import endless_deals
from trainer.engine.sides import Winner
from trainer.engine.tableau import Cell
from trainer.i18n import tr
from trainer.learning.rehearsal.dealer_errors import DealerError, ErrorKind, possible_errors
from trainer.learning.rehearsal.review import Blunder, Visit
from trainer.text.caption import Caption, joined
from trainer.text.card_questions import explain_winner
from trainer.text.rehearsal import Speech, dealer_says, explain_own_bet
from trainer.text.spoken_calls import PLACE_YOUR_BETS

COUPS = 7
"""After the one that the learner walks in on."""
_ERRORS = 2

# A mini table deals a coup in about 40 seconds.
_SECONDS_TO_BET = 15
_TO_NAME_THE_WINNER, _TO_CHECK, _AFTER_A_CORRECTION = 9000, 7000, 3500
_AFTER_WORDS, _AFTER_A_CARD, _AFTER_CHIPS, _TO_ADD_UP = 2200, 900, 800, 900


class VisitPhase(Enum):
    ARRIVING = auto()
    """The learner has not sat down yet."""
    WATCHING = auto()
    """A coup is under way, and the learner has only cash."""
    WAITING = auto()
    """They know to let that coup finish."""
    BUYING = auto()
    BETTING = auto()
    DEALING = auto()
    """Bets are closed."""
    NAMING = auto()
    """The cards are out, and the learner may say who won before the dealer does."""
    SETTLED = auto()
    QUERIED = auto()
    """Play has stopped while the supervisor gives a `ruling`."""
    LEAVING = auto()
    BROKE = auto()
    """Leaving, with no chips to cash."""
    COLOURED_UP = auto()
    OVER = auto()


_ONLOOKING = (VisitPhase.WATCHING, VisitPhase.WAITING)
_HANDS_OFF = (VisitPhase.DEALING, VisitPhase.NAMING)
_QUERYING = (*_HANDS_OFF, VisitPhase.SETTLED)


class Rehearsal:
    """Calls `changed` after each change. An action that does not suit the phase does nothing."""

    def __init__(
        self,
        house: HouseRules,
        rng: Random,
        knows: Callable[[Cell], bool],
        timer: Timer,
        changed: Callable[[], object],
        *,
        waits: bool = False,
    ) -> None:
        """With `waits`, the dealer never goes on without the learner."""
        self.house = visit_house(house)
        self.visitor = Visitor(self.house)
        self.visit = Visit(self.house, self.visitor.cash)
        self.phase, self.coup_number = VisitPhase.ARRIVING, 0
        self.speech, self.ruling = Speech(""), Caption("")
        self._rng, self._knows, self._timer, self._changed = rng, knows, timer, changed
        self._waits, self._countdown = waits, 0
        self._deals = endless_deals(rng, self.house)
        self._error_coups = rng.sample(range(2, COUPS + 1), _ERRORS)
        self._set_table({})

    def _set_table(self, owed: dict[int, Decimal]) -> None:
        deal = next(self._deals)
        spare = tuple(self._rng.sample(DECK, 2))
        self._others = neighbours_bets(self.house, self._rng)
        self._cards_before = deal.cards_before
        self.table = DealerTable(Setup(self.house, deal.coup.cards + spare, self._others, owed))
        self._error: DealerError | None = None
        self.said: Winner | None = None
        self._has_erred = self._was_asked = self._was_queried = False

    # What is seen

    @property
    def spread(self) -> Spread:
        table, betting = self.table, self.phase is VisitPhase.BETTING
        amounts = {bet.id: (bet.stake, table.paid.get(bet)) for bet in self.own_bets}
        tags = {
            name: Tag(" + ".join(map(format_amount, filter(None, both))))
            for name, both in amounts.items()
        }
        left, house = self._cards_before - len(table.dealt), self.house
        spread = spread_at(table, ShoeLevel(left, len(DECK) * house.decks, house.cut_card))
        # While bets are open, no stack is taken: any that goes is in its owner's hand.
        gone = self.visitor.spots if betting else ()
        return spread._replace(
            banner=tr("Place your bets") if betting else "",
            countdown=self._countdown if betting else 0,
            marks=SeatMarks(tags=tags, handed_back=gone),
        )

    @property
    def own_bets(self) -> list[SeatBet]:
        """Those that lie on the layout."""
        return [bet for bet in self.table.bets if bet.seat == SEAT]

    @property
    def can_query(self) -> bool:
        return self.phase in _QUERYING and self.table.is_opened and not self._was_queried

    # Coming and going

    def sit_down(self) -> None:
        if self.phase is VisitPhase.ARRIVING:
            self.phase = VisitPhase.WATCHING
            self._deal()

    def offer_cash(self, *, on_the_table: bool) -> None:
        if self.phase is VisitPhase.WATCHING:
            self.phase = VisitPhase.WAITING
            self._correct(Blunder.CASH_DURING_A_COUP, tr("One moment. I will finish this coup."))
        elif self.phase is VisitPhase.BUYING and not on_the_table:
            words = tr("On the table, please. I may not take it from your hand.")
            self._correct(Blunder.CASH_IN_THE_HAND, words)
        elif self.phase is VisitPhase.BUYING:
            self.visitor.buy_in()
            self._open_betting(tr("Here is {cash} in chips. Good luck.", cash=self.visit.brought))

    def leave(self) -> None:
        """Pay any commission that is owed, and have the chips coloured up."""
        if self.phase not in (VisitPhase.BETTING, VisitPhase.LEAVING):
            return
        self._timer.stop()
        owed = self.table.owed
        self.visitor.settle(-(due := owed.pop(SEAT, ZERO)))
        self.table = DealerTable(Setup(self.house, (), owed=owed))
        self.visit.left_with = self.visitor.chips
        collected = tr("You owe {owed} in commission, thank you.", owed=format_amount(due))
        chips = tr("Here is your {chips} in larger chips.", chips=format_amount(self.visitor.chips))
        self._enter(VisitPhase.COLOURED_UP, Speech(joined(collected if due else "", chips)))

    def cash_out(self, *, at_the_cage: bool) -> None:
        if self.phase is VisitPhase.COLOURED_UP and at_the_cage:
            self._enter(VisitPhase.OVER)
        elif self.phase is VisitPhase.COLOURED_UP:
            words = tr("I cannot give you cash. The cage will, over there.")
            self._correct(Blunder.CASH_FROM_THE_DEALER, words)

    # Betting

    def bet(self, bet_id: str, chip: Decimal) -> None:
        if self.phase is not VisitPhase.BETTING:
            self._touch()
        elif self.visitor.place(bet_id, chip, self.table.owed.get(SEAT, ZERO)):
            self._lay_bets()
        else:
            self._enter(self.phase, Speech(tr("You do not have the chips for that.")))

    def take_back(self) -> None:
        if self.phase is VisitPhase.BETTING:
            self.visitor.stakes.clear()
            self._lay_bets()
        elif self.phase is VisitPhase.SETTLED:
            self._clear()
        else:
            self._touch()

    def go_on(self) -> None:
        """Be done with this phase, without waiting for its time to run out."""
        if self.phase is VisitPhase.BETTING:
            # A press that was meant for the last coup must not sit this one out.
            if self.visitor.stakes or self._countdown < _SECONDS_TO_BET:
                self._close_betting()
        elif self.phase is VisitPhase.SETTLED:
            self._clear()
        elif self.phase is VisitPhase.QUERIED:
            self._put_right()
        elif self.phase is VisitPhase.WATCHING:
            self._enter(VisitPhase.WAITING)
        elif self.phase is VisitPhase.BROKE:
            self._enter(VisitPhase.OVER)

    # During a coup

    def name_winner(self, said: Winner | None) -> None:
        if self.phase is VisitPhase.NAMING:
            self.said, self._was_asked, self.phase = said, True, VisitPhase.DEALING
            self._deal()

    def query(self) -> None:
        """Stop the game, and ask for the coup to be checked."""
        if not self.can_query:
            return
        self._timer.stop()
        self._was_queried, error = True, self._error
        # A card that is left out shows as soon as the dealer stops drawing.
        stopped_short = (
            error and error.kind is ErrorKind.THIRD_CARD and self.phase is VisitPhase.NAMING
        )
        if error and (self._has_erred or stopped_short):
            self.visit.caught.append(error)
            title = tr("You are right. {mistake}", mistake=error.explanation.title)
            self.ruling = Caption(title, error.explanation.reason)
        else:
            self.visit.needless_queries += 1
            self._error = None
            self.ruling = Caption(tr("All is in order so far."), self._why_all_is_well())
        self._enter(VisitPhase.QUERIED)

    # The dealer

    def _open_betting(self, words: str = "") -> None:
        self.coup_number += 1
        self._set_table(self.table.owed)
        self._take_bets(Speech(joined(words, tr("Place your bets.")), (PLACE_YOUR_BETS,)))

    def _take_bets(self, speech: Speech | None) -> None:
        self._countdown = 0 if self._waits or self.coup_number == 1 else _SECONDS_TO_BET
        if self._countdown:
            self._timer.start(1000, self._count_down)
        self._enter(VisitPhase.BETTING, speech)

    def _count_down(self) -> None:
        self._countdown -= 1
        if self._countdown:
            self._timer.start(1000, self._count_down)
            self._changed()
        else:
            self._close_betting()

    def _lay_bets(self) -> None:
        bets = (*self._others, *self.visitor.bets)
        self.table = DealerTable(self.table.setup._replace(bets=bets))
        self._changed()

    def _close_betting(self) -> None:
        if isinstance(due := self.table.due, Refuse):
            # No card is out, so there is time to make the bet again.
            speech = dealer_says(due, self.table, SEAT)
            self.visit.blunders.add(Blunder.OUTSIDE_THE_LIMITS)
            self.visitor.stakes.pop(due.bet)
            self._lay_bets()
            self._take_bets(speech)
            return
        if self.coup_number in self._error_coups:
            errors = list(possible_errors(self.table, SEAT, self._knows))
            made = {each.kind for each in (*self.visit.caught, *self.visit.missed)}
            kinds = [kind for kind in ErrorKind if any(each.kind is kind for each in errors)]
            kind = self._rng.choice([each for each in kinds if each not in made] or kinds)
            self._error = self._rng.choice([each for each in errors if each.kind is kind])
        self.phase = VisitPhase.DEALING
        self._deal()

    def _deal(self) -> None:
        """Do the next action, and wait as long as a real dealer would."""
        before, error = self.table, self._error
        errs = error is not None and error.before == before
        action = error.action if error and errs else before.due
        is_watching = self.phase in _ONLOOKING
        if isinstance(action, Clear) and is_watching:
            self._clear()
        elif isinstance(action, Clear):
            self._wait_in(VisitPhase.SETTLED, _TO_CHECK, self._clear)
        elif isinstance(action, CallResult) and not (self._was_asked or is_watching):
            self._wait_in(VisitPhase.NAMING, _TO_NAME_THE_WINNER, partial(self.name_winner, None))
        else:
            self.table, self._has_erred = before.after(action), self._has_erred or errs
            speech = dealer_says(action, before, SEAT)
            self._timer.start(_AFTER_WORDS if speech else _time_for(action), self._deal)
            self._enter(self.phase, speech)

    def _wait_in(self, phase: VisitPhase, milliseconds: int, then: Callable[[], object]) -> None:
        if not self._waits:
            self._timer.start(milliseconds, then)
        self._enter(phase, Speech("") if phase is VisitPhase.NAMING else None)

    def _put_right(self) -> None:
        if error := self._error:
            self.table = error.before
            if error.kind is ErrorKind.THIRD_CARD:
                self._was_asked, self.said = False, None
        self._error, self._has_erred = None, False
        self._timer.start(_AFTER_WORDS, self._deal)
        self._enter(VisitPhase.DEALING, Speech(tr("Thank you for waiting.")))

    def _clear(self) -> None:
        self._timer.stop()
        table, visit = self.table, self.visit
        self.table = DealerTable(Setup(self.house, (), owed=table.owed))
        self._cards_before -= len(table.dealt)
        if self.phase in _ONLOOKING:
            self._enter(VisitPhase.BUYING, Speech(tr("Welcome. Would you like some chips?")))
            return
        played = self.visitor.bets
        visit.bets += played
        visit.coups_bet_on += bool(played)
        visit.winners.append((table.as_it_lies, self.said))
        if self._error and self._has_erred:
            visit.missed.append(self._error)
        self.visitor.settle(sum(map(table.net, played), ZERO))
        left = self.visitor.chips - table.owed.get(SEAT, ZERO)
        if left < self.house.minimum or self.coup_number == COUPS:
            self._enter(
                VisitPhase.LEAVING if left else VisitPhase.BROKE,
                Speech(tr("Thank you for playing.")),
            )
        else:
            self._open_betting()

    def _touch(self) -> None:
        if self.phase not in _HANDS_OFF or not self.own_bets:
            return
        # Someone who was just too slow, with no card out yet, is only told.
        if self.table.dealt:
            self.visit.blunders.add(Blunder.TOUCHED_A_BET)
        self._interrupt(tr("Hands off, please. The bets are closed."))

    def _why_all_is_well(self) -> str:
        table = self.table
        if table.result is None:
            return tr("Every card has followed the rules.")
        bets = (explain_own_bet(bet, table) for bet in self.visitor.bets)
        return joined(explain_winner(table.as_it_lies).title, *bets)

    def _correct(self, blunder: Blunder, words: str) -> None:
        self.visit.blunders.add(blunder)
        self._interrupt(words)

    def _interrupt(self, words: str) -> None:
        """The dealer stops for long enough to be heard."""
        if self.phase in (VisitPhase.WAITING, VisitPhase.DEALING):
            self._timer.start(_AFTER_A_CORRECTION, self._deal)
        self._enter(self.phase, Speech(words))

    def _enter(self, phase: VisitPhase, speech: Speech | None = None) -> None:
        self.phase, self.speech = phase, speech or self.speech
        self._changed()


def _time_for(action: DealerAction) -> int:
    """A total is not called aloud, but the dealer still takes a moment over it."""
    if isinstance(action, CallTotal):
        return _TO_ADD_UP
    return _AFTER_A_CARD if isinstance(action, Draw) else _AFTER_CHIPS
