"""A dealer's table during one coup: what each action does to it, and which action is due.

>>> from trainer.engine import HouseRules, parse_cards
>>> table = DealerTable(Setup(HouseRules(), parse_cards("9 2 K 3"), (SeatBet.of(3, "banker", 20),)))
>>> [type(action).__name__ for action, _ in automate(table)][5:]
['CallTotal', 'CallTotal', 'CallResult', 'Take', 'Clear']
"""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from trainer.engine.bets import find_bet, limits_of
from trainer.engine.cards import Card, total
from trainer.engine.coup import DEALING_ORDER, CardDealt, Coup, Result, play
from trainer.engine.dealing.actions import (
    CallResult,
    CallTotal,
    Clear,
    Close,
    Collect,
    DealerAction,
    Draw,
    LastHand,
    Mark,
    Pay,
    Refuse,
    Take,
)
from trainer.engine.finish import Finish, Pairs
from trainer.engine.house import HouseRules
from trainer.engine.money import ZERO
from trainer.engine.seats import SeatBet, SeatedTable, in_order
from trainer.engine.settlement import Fate, Settlement
from trainer.engine.shoe import Deal
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import CARD_VALUES, Action, BankerCell, PlayerCell, is_natural

LARGEST_HAND = 4
"""A misdeal can give a hand a fourth card. There is no room for a fifth."""
_NOTHING: Mapping[int, Decimal] = {}
_play = lru_cache(maxsize=128)(play)  # Each action asks again, for every coup left in the shoe.


class Setup(NamedTuple):
    """What one coup brings to the table, whatever the dealer does."""

    house: HouseRules
    cards: tuple[Card, ...]
    """The coup's cards as they leave the shoe, and any more for a misdeal to draw."""
    bets: tuple[SeatBet, ...] = ()
    owed: Mapping[int, Decimal] = _NOTHING
    """The commission that earlier coups left in each seat's box."""
    leaving: tuple[int, ...] = ()
    """The seats whose owners leave after this coup."""
    late: SeatBet | None = None
    late_after: int = 1
    """How many cards are out when the late bet is put down."""
    cut_card_after: int | None = None
    """How many of this coup's cards are out when the cut card shows, if it does."""
    is_last_hand: bool = False
    """Whether the cut card showed in the coup before."""
    ends_shoe: bool = False
    from_left: bool = False
    """Whether bets are settled from the dealer's left, and not from the right."""

    @classmethod
    def of(
        cls,
        deal: Deal,
        house: HouseRules,
        bets: Iterable[SeatBet] = (),
        owed: Mapping[int, Decimal] = _NOTHING,
        leaving: Iterable[int] = (),
    ) -> "Setup":
        return cls(
            house,
            deal.coup.cards,
            tuple(bets),
            owed,
            tuple(leaving),
            cut_card_after=deal.cut_card_after,
            is_last_hand=deal.cards_before < house.cut_card,
            ends_shoe=deal.ends_shoe,
        )

    @property
    def coup(self) -> Coup:
        """The coup as it should be dealt."""
        return _play(self.cards)

    @property
    def right_deal(self) -> tuple[CardDealt, ...]:
        """Each card of that coup, with the hand that it belongs to."""
        return tuple(step for step in self.coup.steps if isinstance(step, CardDealt))

    def is_void(self, bet: SeatBet) -> bool:
        """Whether a bet must be handed back: it is late, or outside the limits."""
        least, most = limits_of(find_bet(bet.bet, self.house), self.house)
        return bet == self.late or not least <= bet.stake <= most


class DealerTable(NamedTuple):
    """The table at one moment. It is immutable, so an earlier one puts the table back."""

    setup: Setup
    closed: bool = False
    dealt: tuple[CardDealt, ...] = ()
    totals: Mapping[tuple[Side, int], int] = {}
    """What was called for a hand while it held so many cards."""
    result: Winner | None = None
    """As it was called."""
    taken: tuple[SeatBet, ...] = ()
    refused: tuple[SeatBet, ...] = ()
    paid: Mapping[SeatBet, Decimal] = {}
    marked: Mapping[int, Decimal] = _NOTHING
    collected: Mapping[int, Decimal] = _NOTHING
    """Both are by seat, and for this coup alone."""
    emptied: Mapping[int, Decimal] = _NOTHING
    """What the boxes held when they were collected."""
    last_hand_called: bool = False
    cleared: bool = False

    # What lies on the table

    def hand(self, side: Side) -> tuple[Card, ...]:
        return tuple(step.card for step in self.dealt if step.side is side)

    @property
    def is_misdealt(self) -> bool:
        """Whether a card lies where the rules would not have put it."""
        return self.dealt != self.setup.right_deal[: len(self.dealt)]

    @property
    def is_opened(self) -> bool:
        """Whether each hand has its first two cards."""
        return all(len(self.hand(side)) >= 2 for side in Side)

    @property
    def bets(self) -> list[SeatBet]:
        """Those on the layout, paid or not, in the order for settling."""
        setup, gone = self.setup, (*self.taken, *self.refused)
        late = [setup.late] if setup.late and len(self.dealt) >= setup.late_after else []
        lying = (bet for bet in (*setup.bets, *late) if bet not in gone)
        return in_order(lying, from_left=setup.from_left)

    @property
    def unsettled(self) -> list[SeatBet]:
        return [bet for bet in self.bets if bet not in self.paid]

    def find(self, seat: int, bet_id: str) -> SeatBet | None:
        return next((bet for bet in self.bets if (bet.seat, bet.bet) == (seat, bet_id)), None)

    @property
    def owed(self) -> dict[int, Decimal]:
        """What is in each commission box that is not empty."""
        before = self.setup.owed
        boxes = {
            seat: before.get(seat, ZERO) + self.marked.get(seat, 0) - self.emptied.get(seat, 0)
            for seat in sorted({*before, *self.marked}, reverse=self.setup.from_left)
        }
        return {seat: amount for seat, amount in boxes.items() if amount}

    @property
    def chips(self) -> SeatedTable:
        bets = tuple(self.bets)
        paid = {bet: amount for bet, amount in self.paid.items() if bet in bets}
        return SeatedTable(self.setup.house, bets, paid, self.owed)

    @property
    def cut_card_out(self) -> bool:
        after = self.setup.cut_card_after
        return self.setup.is_last_hand or (after is not None and len(self.dealt) > after)

    @property
    def so_far(self) -> Coup:
        """The steps of the coup that a correct dealer has shown by now."""
        coup = self.setup.coup
        if self.result is not None:
            return coup
        drawn = [at for at, step in enumerate(coup.steps, 1) if isinstance(step, CardDealt)]
        checked = len(self.dealt) == len(DEALING_ORDER) and not self.uncalled
        return coup.first([0, *drawn][min(len(self.dealt), len(drawn))] + checked)

    @property
    def as_it_lies(self) -> Coup:
        """A finished coup of the cards that are out, whether or not they were dealt rightly."""
        return Coup((*self.dealt, Result(*(total(self.hand(side)) for side in Side))))

    def net(self, bet: SeatBet) -> Decimal:
        """What the dealer has so far given a bet's owner, less what was taken."""
        return self.paid.get(bet, ZERO) - (bet.stake if bet in self.taken else 0)

    # What the rules make of it. After a mistake they go on from the cards as they lie.

    def called_total(self, side: Side, cards: int | None = None) -> int:
        """The total of a hand, or of its first cards, as called. Uncalled, it is the true one."""
        hand = self.hand(side)[:cards]
        return self.totals.get((side, len(hand)), total(hand))

    @property
    def uncalled(self) -> list[Side]:
        """The hands whose totals are still to be called."""
        sides = Side if self.is_opened else ()
        return [side for side in sides if (side, len(self.hand(side))) not in self.totals]

    def next_card(self, *, as_called: bool = False) -> Side | None:
        """The hand that gets the next card, if one does."""
        player, banker = map(self.hand, Side)
        if not self.is_opened:
            return Side.PLAYER if len(player) <= len(banker) else Side.BANKER
        players, bankers = (
            self.called_total(side, 2) if as_called else total(self.hand(side)[:2]) for side in Side
        )
        if is_natural(players) or is_natural(bankers) or banker[2:]:
            return None
        if not player[2:] and PlayerCell(players).action is Action.DRAW:
            return Side.PLAYER
        cell = BankerCell(bankers, player[2].value if player[2:] else None)
        return Side.BANKER if cell.action is Action.DRAW else None

    def settlements(self, placed: SeatBet) -> list[Settlement]:
        """How a bet may be settled: by the calls first, and by the cards last.

        With true calls, they are all the same. Each hand must have its first two cards.
        """
        house, lying = self.setup.house, Coup(self.dealt)
        bet = find_bet(placed.bet, house)
        views: list[Finish] | list[Pairs] = (
            [Pairs.of(lying)] if bet.reads is Pairs else [*self._as_called(), Finish.of(lying)]
        )
        lines = [bet.line_for(view) for view in views]
        return [Settlement(bet, placed.stake, line, house.rounding) for line in lines]

    def settlement(self, placed: SeatBet) -> Settlement:
        return self.settlements(placed)[0]

    def _as_called(self) -> list[Finish]:
        """The finish with the called totals or, if the called result differs, all that fit it."""
        player, banker = map(self.called_total, Side)
        cards = [len(self.hand(side)) for side in Side]
        if self.result in (None, Winner.of(player, banker)):
            return [Finish(player, banker, *cards)]
        fitting = (
            pair for pair in product(CARD_VALUES, repeat=2) if Winner.of(*pair) is self.result
        )
        nearest = sorted(fitting, key=lambda pair: abs(pair[0] - banker) + abs(pair[1] - player))
        return [Finish(first, second, *cards) for first, second in nearest]

    def with_fate(self, fate: Fate) -> list[SeatBet]:
        """The unsettled bets that lose, win or push, in the order for settling."""
        live = (bet for bet in self.unsettled if not self.setup.is_void(bet))
        return [bet for bet in live if self.settlement(bet).fate is fate]

    @property
    def unmarked(self) -> list[SeatBet]:
        """The paid bets whose commission is still to be marked."""
        paid = self.paid if self.setup.house.marks_commission and self.is_opened else ()
        return [
            bet for bet in paid if bet.seat not in self.marked and self.settlement(bet).commission
        ]

    def must_pay_up(self, seat: int) -> bool:
        """Whether a seat's commission is collected before the cards are cleared."""
        return self.setup.ends_shoe or seat in self.setup.leaving

    @property
    def due(self) -> DealerAction:
        """What a correct dealer does next."""
        return next(self._duties())

    def _duties(self) -> Iterator[DealerAction]:
        """Only the first is sure, since each depends on those before it having been done."""
        yield from (Refuse(bet.seat, bet.bet) for bet in self.unsettled if self.setup.is_void(bet))
        if not self.closed and not self.dealt:
            yield Close()
        if self.result is None or not self.is_opened:
            yield from (CallTotal(side, total(self.hand(side))) for side in self.uncalled)
            if side := self.next_card(as_called=True):
                yield Draw(side)
            yield CallResult(Winner.of(*map(self.called_total, Side)))
        yield from (Mark(bet.seat, self.settlement(bet).commission) for bet in self.unmarked)
        yield from (Take(bet.seat, bet.bet) for bet in self.with_fate(Fate.LOSES))
        for bet in self.with_fate(Fate.WINS):
            yield Pay(bet.seat, bet.bet, self.chips.payout(self.settlement(bet)))
        yield from (Collect(*box) for box in self.owed.items() if self.must_pay_up(box[0]))
        if self.cut_card_out and not (self.setup.ends_shoe or self.last_hand_called):
            yield LastHand()
        yield Clear()

    # What an action does

    def after(self, action: DealerAction) -> "DealerTable":
        """The table once this is done, right or wrong. What cannot be done changes nothing."""
        match action:
            case Close():
                return self._replace(closed=True)
            case Draw(side) if self._can_draw(side):
                card = self.setup.cards[len(self.dealt)]
                return self._replace(dealt=(*self.dealt, CardDealt(side, card)))
            case CallTotal(side, called):
                return self._replace(totals={**self.totals, (side, len(self.hand(side))): called})
            case CallResult(winner):
                return self._replace(result=winner)
            case LastHand():
                return self._replace(last_hand_called=self.cut_card_out)
            case Clear():
                return self._replace(cleared=True)
        return self._after_moving_chips(action)

    def _after_moving_chips(self, action: DealerAction) -> "DealerTable":
        match action:
            case Take(seat, bet_id) if bet := self.find(seat, bet_id):
                return self._replace(taken=(*self.taken, bet))
            case Refuse(seat, bet_id) if bet := self.find(seat, bet_id):
                return self._replace(refused=(*self.refused, bet))
            case Pay(seat, bet_id, amount) if bet := self.find(seat, bet_id):
                return self._replace(paid={**self.paid, bet: self.paid.get(bet, 0) + amount})
            case Mark(seat, amount):
                return self._replace(marked=_added(self.marked, seat, amount))
            case Collect(seat, amount):
                return self._replace(
                    collected=_added(self.collected, seat, amount),
                    emptied=_added(self.emptied, seat, self.owed.get(seat, ZERO)),
                )
        return self

    def _can_draw(self, side: Side) -> bool:
        return len(self.hand(side)) < LARGEST_HAND and len(self.dealt) < len(self.setup.cards)


def automate(table: DealerTable) -> Iterator[tuple[DealerAction, DealerTable]]:
    """Each action that is due, with the table after it, until the cards are cleared."""
    while not table.cleared:
        action = table.due
        before, table = table, table.after(action)
        if table == before:
            raise ValueError("The setup has too few cards to go on after this misdeal.")
        yield action, table


def _added(amounts: Mapping[int, Decimal], seat: int, amount: Decimal) -> dict[int, Decimal]:
    return {**amounts, seat: amounts.get(seat, ZERO) + amount}
