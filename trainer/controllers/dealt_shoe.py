"""The table's shoe: its coups so far, and how much of each the learner has seen.

Scripts need the dealing procedure, which is imported only once the Table has been painted.
"""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from random import Random

from trainer.controllers.playback import Beat, BeatKind, Script
from trainer.controllers.purse import Purse, net_of
from trainer.controllers.spread import ShoeLevel, Spread
from trainer.engine.cards import Card
from trainer.engine.house import HouseRules
from trainer.engine.money import ZERO
from trainer.engine.roads.outcome import Outcome
from trainer.engine.settlement import Settlement
from trainer.engine.shoe import Deal, Shoe
from trainer.engine.sides import Side
from trainer.i18n import tr
from trainer.learning.clock import Clock
from trainer.storage.preferences import HOUSE, TABLE_STYLE, TableStyle
from trainer.storage.settings import Setting
from trainer.storage.store import Store
from trainer.text import between_coups as words

BETTING = Setting("table.betting", False)
CALLING = Setting("table.calling", False)
CALLING_TOTALS = Setting("table.calling-totals", False)

_MOVES_CHIPS = (BeatKind.SETTLE, BeatKind.COMMISSION)


class PlayedCoup:
    """A coup of this shoe, with its bets and its script."""

    def __init__(
        self, deal: Deal, script: Script, settled: Sequence[Settlement], owed: Decimal
    ) -> None:
        self.deal, self.script, self.settled = deal, script, settled
        self.owed = owed
        """The commission that it leaves marked, with that of earlier coups."""
        self.outcome = Outcome.of(deal.coup)
        self.furthest = 0
        """The last beat that has been seen."""
        self.totals_shown = self.peeked = False
        """Whether its totals have been shown, and whether the learner has looked elsewhere."""

    @property
    def begun(self) -> bool:
        """Whether any of its cards has been seen."""
        return any(self.script[self.furthest].spread.cards.values())

    @property
    def called(self) -> bool:
        return self.script[self.furthest].so_far.finished

    @property
    def paid(self) -> bool:
        to_come = self.script[self.furthest + 1 :]
        return self.called and not any(beat.kind in _MOVES_CHIPS for beat in to_come)


class DealtShoe:
    """Deals coups to the learner's bets. It pays and archives each when its end has been seen."""

    def __init__(
        self, store: Store, purse: Purse, rng: Random, clock: Clock, top: Sequence[Card] = ()
    ) -> None:
        """Collect any marked commission, shuffle and burn. Cards in `top` come out first."""
        self._store, self._purse, self._clock = store, purse, clock
        self.shoe = Shoe(rng, store.settings.get(HOUSE), top=top)
        self.contents, self._began = self.shoe.contents, clock.now()
        self.played: list[PlayedCoup] = []
        self._collected = purse.collect()
        self._follow_settings()

    @property
    def latest(self) -> PlayedCoup | None:
        return self.played[-1] if self.played else None

    @property
    def unfinished(self) -> PlayedCoup | None:
        """The coup whose bets are locked."""
        return self.latest if self.latest and not self.latest.paid else None

    @property
    def latest_script(self) -> Script:
        """That of the latest coup, or else of the shuffle and the burn."""
        if self.latest:
            return self.latest.script
        from trainer.controllers.table_script import opening

        return opening(self.shoe, self._purse.bankroll.stakes)

    @property
    def house(self) -> HouseRules:
        """The next coup's rules. Only the side bets and the limits change within a shoe."""
        chosen = self._store.settings.get(HOUSE)
        return replace(
            self.shoe.rules,
            side_bets=chosen.side_bets,
            minimum=chosen.minimum,
            maximum=chosen.maximum,
            side_maximum=chosen.side_maximum,
            collection=chosen.collection,
        )

    @property
    def betting(self) -> bool:
        """Whether the boxes are out. They stay until any locked bets are settled."""
        held = self._purse.bankroll
        return self._store.settings.get(BETTING) or (held.locked and bool(held.stakes))

    def open_bets(self, countdown: int) -> Beat:
        """The clear felt on which bets are placed for the next coup."""
        self._follow_settings()
        spread = Spread(
            cut_card=self.latest is not None and self.latest.script[-1].spread.cut_card,
            shoe=self._level,
            stakes=self._purse.bankroll.stakes,
            banner=tr("Place your bets") if self.betting else tr("Ready to deal"),
            countdown=countdown,
        )
        invite = words.place_your_bets if self.betting else words.ready_to_deal
        return Beat(spread, invite(*self._advice()), kind=BeatKind.BETTING)

    def deal(self) -> PlayedCoup:
        """Lock the bets and deal the next coup, of which nothing has been seen yet."""
        from trainer.controllers import table_script

        self._follow_settings()
        level, deal, held = self._level, self.shoe.deal(), self._purse.bankroll
        squeezed = self._squeeze_is_on and self._has_backed_a_hand
        done = table_script.carry_out(deal, held.house, held.stakes, held.owed)
        script = table_script.dealt_coup(deal, done, squeezed=squeezed, level=level)
        if not self.betting:
            script = table_script.without_betting(script)
        settled = self._purse.lock(deal, self._clock.now())
        owed = done[-1][1].owed.get(table_script.SEAT, ZERO)
        self.played.append(PlayedCoup(deal, script, settled, owed))
        return self.played[-1]

    def mark_seen(self, played: PlayedCoup, index: int) -> None:
        """The learner has seen this coup as far as the beat at `index`."""
        if index <= played.furthest:
            return
        was_called, was_paid, played.furthest = played.called, played.paid, index
        if played.paid and not was_paid:
            self._purse.pay(played.owed)
        if played.called and not was_called:
            self._store.archive.keep_dealt([each.deal.coup for each in self.played], self._began)

    def _follow_settings(self) -> None:
        """Hand back what the house does not allow or, with no boxes, even a bet that pushed."""
        self._purse.follow(self.house)
        if not self.betting:
            self._purse.update(self._purse.bankroll.clear())

    def _advice(self) -> list[str]:
        if away := self._purse.settled_while_away:
            advice = [words.settled_while_away(net_of(away))]
        elif self.latest:
            advice = [words.last_coup(self.latest.deal.coup, self.latest.settled)]
        elif self._collected:
            advice = [words.commission_collected(self._collected).title]
        elif self._store.settings.get(CALLING):
            advice = [words.how_to_call()]
        else:
            advice = [words.how_to_bet() if self.betting else words.how_to_watch()]
        if self.shoe.finished and self.betting:
            advice.append(tr("This shoe is over, so your bets will wait for a new one."))
        elif self.latest and self.latest.deal.cut_card_after is not None:
            advice.append(tr("The next coup is the last of this shoe."))
        if self.betting and self._squeeze_is_on and not self._has_backed_a_hand:
            advice.append(words.how_to_squeeze())
        return advice

    @property
    def _level(self) -> ShoeLevel:
        shoe, size = self.shoe, self.contents.total()
        return ShoeLevel(shoe.cards_left, size, shoe.rules.cut_card, shoe.burn.turned)

    @property
    def _squeeze_is_on(self) -> bool:
        return self._store.settings.get(TABLE_STYLE) is not TableStyle.MINI

    @property
    def _has_backed_a_hand(self) -> bool:
        return any(side in self._purse.bankroll.stakes for side in Side)
