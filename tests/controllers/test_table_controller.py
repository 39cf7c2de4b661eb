import subprocess
import sys
from decimal import Decimal
from itertools import count, groupby
from random import Random

import pytest

from tests.controllers.stage import Stage, Timer
from trainer.controllers.dealt_shoe import BETTING, CALLING
from trainer.controllers.playback import BeatKind
from trainer.controllers.purse import CHIPS_HELD, Purse
from trainer.controllers.table_controller import BeatReached, BetRefused, Phase, TableController
from trainer.engine.bankroll import Bankroll
from trainer.engine.bets import bets, offered_bets
from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.engine.house import MACAU_HOUSE, Collection, HouseRules, Rounding, Variant
from trainer.engine.settlement import settle
from trainer.engine.shoe import Shoe
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import Action
from trainer.learning.clock import SYSTEM_CLOCK
from trainer.learning.drills import load_drill
from trainer.storage.preferences import HOUSE, TABLE_STYLE, TableStyle
from trainer.storage.store import Store

BANKER_WINS = parse_cards("2C 9H 3S KS")
SIX_CARDS = parse_cards("3H 4C KS 2S 6D AH")


class Sitting:
    """A learner at a table with no window."""

    def __init__(self, folder, seed=1, cards=()):
        self.store, self.stage, self.events, self.timers = Store.open(folder), Stage(), [], []
        self.store.settings.set(BETTING, True)
        clock = SYSTEM_CLOCK._replace(seconds=count().__next__)
        self.table = TableController(
            self.store, Random(seed), clock, self.stage, self._new_timer, self.events.append
        )
        self.table.open(cards)

    def _new_timer(self):
        self.timers.append(Timer())
        return self.timers[-1]

    def wait(self):
        """Let the next wait end. Returns whether there was one."""
        timer = next((each for each in self.timers if each.active), None)
        if timer:
            timer.stop()
            timer.then()
        return timer is not None

    def bet(self, **stakes):
        for box, stake in stakes.items():
            self.table.change_bets(lambda held, b=box, s=stake: held.place(b, Decimal(s)))

    def play_coup(self):
        self.table.play_or_pause()
        while self.wait():
            pass


def play_a_shoe(folder):
    sitting, chips = Sitting(folder, seed=5), Decimal(1000)
    deals = list(Shoe(Random(5)))
    for deal in deals:
        sitting.table.change_bets(lambda held: held.clear())
        sitting.bet(banker=10, tie=5)
        sitting.play_coup()
        chips += sum(
            each.net for each in settle({"banker": Decimal(10), "tie": Decimal(5)}, deal.coup)
        )
        assert sitting.table.bankroll.chips == sitting.store.learner_values.get(CHIPS_HELD) == chips
    assert [each.deal for each in sitting.table.called] == deals
    assert not any(isinstance(event, BetRefused) for event in sitting.events)
    sitting.store.close()


def test_a_whole_shoe_is_played_with_bets_and_without_qt(tmp_path):
    script = (
        "import pathlib, sys; from tests.controllers.test_table_controller import play_a_shoe;"
        "play_a_shoe(pathlib.Path(sys.argv[1])); assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)


@pytest.fixture
def sit(tmp_path):
    """Sit down at the table. A second call sits down again, with no goodbye to the first."""
    sittings = []

    def start(**options):
        sittings.append(Sitting(tmp_path, **options))
        return sittings[-1]

    yield start
    for sitting in sittings:
        sitting.store.close()


def test_a_coup_goes_through_its_phases_and_ends_on_a_clear_felt(sit):
    sitting = sit(cards=BANKER_WINS)
    table, phases = sitting.table, [Phase.BETTING]
    assert (table.phase, any(sitting.stage.spread.piles)) == (Phase.BETTING, False)
    sitting.bet(banker=20, tie=5)
    table.play_or_pause()
    while sitting.wait():
        phases.append(table.phase)
    assert [phase.name for phase, _ in groupby(phases)] == [
        "BETTING",
        "DEALING",
        "PAYING",
        "OVER",
        "BETTING",
    ]
    assert (any(sitting.stage.spread.piles), sitting.stage.spread.stakes) == (False, {})
    assert "You win 14." in table.playback.beat.caption.reason
    assert [(each.bet_id, each.net) for each in table.purse.history] == [
        ("banker", 19),
        ("tie", -5),
    ]


@pytest.mark.parametrize("steps", range(1, 10))
def test_a_locked_bet_is_settled_however_early_the_app_is_killed(sit, steps):
    first = sit(cards=BANKER_WINS)
    first.bet(player=25)
    for _ in range(steps):
        first.table.step()
    unseen = first.table.dealt.unfinished is not None
    assert first.table.purse.net == (0 if unseen else -25)
    table = sit().table
    assert (table.bankroll.balance, len(table.purse.history)) == (975, 1)
    assert ("changed by −25" in table.playback.beat.caption.reason) == unseen
    assert "changed by" not in sit().table.playback.beat.caption.reason


def test_a_first_visit_to_macau_brings_its_buy_in_and_a_second_undoes_no_loss(sit):
    sitting = sit(cards=BANKER_WINS)
    sitting.store.settings.set(HOUSE, MACAU_HOUSE)
    sitting.table.open(BANKER_WINS)
    assert sitting.table.bankroll.chips == 10_000
    sitting.bet(player=500)
    sitting.play_coup()
    later = Purse(sitting.store.learner_values)
    later.follow(MACAU_HOUSE)
    assert later.bankroll.chips == 9_500


def test_a_top_up_during_a_coup_keeps_its_result(sit):
    sitting = sit(cards=BANKER_WINS)
    sitting.bet(player=25)
    sitting.table.step()
    sitting.table.change_bets(Bankroll.top_up)
    assert sitting.store.learner_values.get(CHIPS_HELD) == 1975
    sitting.play_coup()
    assert sitting.table.bankroll.chips == 1975


def test_every_called_coup_is_in_the_archive_before_any_quit(sit):
    sitting = sit()
    for _ in range(3):
        sitting.play_coup()
    store = sit().store
    assert [shoe.length for shoe in store.archive.shoes()] == [3]


def test_dealing_continuously_counts_down_and_a_bet_starts_the_count_again(sit):
    sitting = sit()
    table = sitting.table
    table.deal_continuously(True)
    while table.countdown != 2:
        sitting.wait()
    sitting.bet(player=5)
    counts = []
    while table.phase is Phase.BETTING:
        counts.append(sitting.stage.spread.countdown)
        sitting.wait()
    assert counts == [5, 4, 3, 2, 1]
    assert (len(table.dealt.played), sitting.stage.spread.stakes) == (2, {"player": 5})


def test_an_example_shows_no_chips_and_leaves_the_bets_as_they_were(sit):
    sitting = sit()
    sitting.bet(banker=25)
    sitting.table.show_example(play(SIX_CARDS))
    while sitting.wait():
        assert (sitting.table.phase, sitting.stage.spread.stakes) == (Phase.EXAMPLE, {})
    sitting.table.leave_example()
    assert (sitting.table.phase, sitting.table.dealt.played) == (Phase.BETTING, [])
    assert (sitting.stage.spread.stakes, any(sitting.stage.spread.piles)) == ({"banker": 25}, False)


@pytest.mark.parametrize(
    ("stakes", "squeezed"),
    [
        ({}, []),
        ({"tie": 5}, []),
        ({"banker": 5}, [Side.BANKER]),
        ({"banker": 5, "player": 25}, [Side.PLAYER]),
    ],
)
def test_only_the_backed_hand_is_squeezed(sit, stakes, squeezed):
    sitting = sit(cards=SIX_CARDS)
    sitting.store.settings.set(TABLE_STYLE, TableStyle.MIDI)
    sitting.bet(**stakes)
    sitting.table.step()
    last = sitting.table.playback.beats[-1].spread
    assert [hand.side for hand in last.hands if hand.squeezed] == squeezed


def test_the_shoe_empties_card_by_card_and_tells_no_card_early(sit):
    sitting = sit(cards=SIX_CARDS)
    sitting.play_coup()
    beats = [event.beat for event in sitting.events if isinstance(event, BeatReached)]
    for beat in beats[1:-1]:
        assert beat.spread.shoe.cards_left == 416 - len(beat.so_far.cards)
    assert (beats[-1].kind, beats[-1].spread.shoe.cards_left) == (BeatKind.BETTING, 410)


def test_limits_and_side_bets_follow_the_house_between_coups(sit):
    sitting = sit()
    sitting.store.settings.set(HOUSE, HouseRules(decks=6, minimum=25, side_bets=("big",)))
    sitting.table.follow_settings()
    sitting.bet(player=5, big=5, banker=25, **{"player-pair": 5})
    assert sitting.table.bankroll.stakes == {"big": 5, "banker": 25}
    assert sitting.table.dealt.shoe.rules.decks == 8


def test_marked_commission_is_owed_until_the_shoe_ends(sit):
    sit().store.settings.set(HOUSE, HouseRules(decks=1, collection=Collection.MARKED))
    sitting = sit(seed=2)
    table, wins = sitting.table, 0
    while not table.dealt.shoe.finished:
        assert table.bankroll.owed == wins
        table.change_bets(Bankroll.clear)
        sitting.bet(banker=20)
        sitting.play_coup()
        latest = table.dealt.latest
        wins += latest.deal.coup.winner == "banker"
        assert latest.script[-1].spread.nets["banker"] in (20, 0, -20)
    assert wins > 1
    assert f"You pay the {wins} of commission that you owe." in table.steps
    assert table.bankroll.owed == 0
    assert table.bankroll.chips == 1000 + table.purse.net


def test_what_is_owed_cannot_be_bet_and_is_paid_on_leaving_the_shoe(sit):
    sit().store.settings.set(HOUSE, HouseRules(collection=Collection.MARKED))
    sitting = sit(cards=BANKER_WINS)
    sitting.bet(banker=100)
    sitting.play_coup()
    sitting.bet(player=1100)
    assert "after the commission that you owe you have 1095" in sitting.events[-1].reason
    assert sitting.store.learner_values.get(CHIPS_HELD) == 1095
    sitting.table.new_shoe()
    while sitting.wait():
        pass
    assert (sitting.table.bankroll.chips, sitting.table.bankroll.owed) == (1095, 0)
    assert "You pay the 5 of commission" in sitting.table.playback.beat.caption.reason


def test_the_sum_of_several_bets_tells_of_marked_commission(sit):
    sit().store.settings.set(HOUSE, HouseRules(collection=Collection.MARKED))
    sitting = sit(cards=BANKER_WINS)
    sitting.bet(banker=100, tie=100)
    sitting.play_coup()
    assert sitting.table.dealt.latest.script[-1].caption == (
        "You lose 5.",
        "Your Tie bet loses 100. Your Banker bet wins 100. The dealer marks 5 of commission.",
    )


def test_a_stake_that_no_chips_make_is_paid_in_full(sit):
    sitting = sit(cards=BANKER_WINS)
    sitting.bet(banker="10.60")
    sitting.play_coup()
    assert sitting.table.dealt.latest.script[-1].spread.nets == {"banker": Decimal("10.07")}


@pytest.mark.parametrize("style", [TableStyle.MINI, TableStyle.MIDI])
def test_every_decision_of_a_shoe_is_asked_once_and_before_it_is_told(sit, style):
    sitting = sit(seed=3)
    table, expected, players_naturals = sitting.table, [], 0
    sitting.store.settings.set(CALLING, True)
    sitting.store.settings.set(TABLE_STYLE, style)
    while len(table.dealt.played) < 25:
        sitting.bet(player=5)
        sitting.play_coup()
        coup = table.dealt.latest.deal.coup
        assert table.beat.caption.title == "Does the Player draw or stand?"
        if coup.natural and coup.total(Side.BANKER) < 8:
            players_naturals += 1
            table.call(Action.STAND)
            assert "natural" not in str(table.beat.caption)
            table.follow_settings()
            while sitting.wait():
                pass
            assert table.beat.caption.title == "Does the Banker draw or stand?"
        for decision in coup.decisions or [None]:
            assert table.asking
            assert table.hides_totals
            assert decision not in table.playback.beat.so_far.steps
            assert len(table.playback.beat.so_far.steps) != 5, "That would tell of a natural."
            expected.append(decision.cell.fact if decision else "natural")
            table.call(decision.action if decision else Action.STAND)
            assert table.playback.beat.kind is BeatKind.RIGHT_CHOICE
            while sitting.wait():
                pass
        table.replay()
        while sitting.wait():
            assert not table.asking
    recent = sitting.store.history.progress(load_drill("draw-or-stand"), None).recent
    assert [(each.fact, each.known) for each in recent] == [(fact, True) for fact in expected]
    assert players_naturals
    assert not any(each.totals_shown for each in recent)


def test_right_calls_alone_make_rules_known_with_the_settings_as_they_come(sit):
    sitting = sit()
    table = sitting.table
    sitting.store.settings.set(CALLING, True)
    while len(table.calls) < 80:
        if table.asking:
            decisions = table.viewing.deal.coup.decisions[len(table.beat.so_far.decisions) :]
            table.call(decisions[0].action if decisions else Action.STAND)
        elif not sitting.wait():
            table.play_or_pause()
    assert all(table.calls)
    evidence = sitting.store.history.progress(load_drill("draw-or-stand"), None).evidence
    assert any(skill.known for skill in evidence.skills.values())


def test_a_bet_that_pushed_does_not_ride_once_betting_is_off(sit):
    sitting = sit(cards=parse_cards("9C 9H KS KD"))
    sitting.bet(banker=25)
    sitting.table.step()
    sitting.store.settings.set(BETTING, False)
    sitting.table.follow_settings()
    sitting.play_coup()
    assert not sitting.table.dealt.betting
    sitting.table.step()
    sitting.table.step()
    assert (len(sitting.table.dealt.played), sitting.table.dealt.latest.settled) == (2, ())
    assert sitting.table.beat.caption.title == "A coup begins: one round of play."


def test_switching_the_calls_off_at_a_question_deals_on(sit):
    sitting = sit(cards=SIX_CARDS)
    sitting.store.settings.set(CALLING, True)
    sitting.play_coup()
    sitting.store.settings.set(CALLING, False)
    sitting.table.follow_settings()
    while sitting.wait():
        pass
    assert (len(sitting.table.called), sitting.table.calls) == (1, [])


@pytest.mark.parametrize("seed", range(12))
def test_no_order_of_actions_pays_a_coup_twice_or_not_at_all(sit, seed):
    sit().store.settings.set(HOUSE, HouseRules(decks=1, collection=list(Collection)[seed % 2]))
    sitting, rng = sit(seed=seed), Random(seed)
    table, coups = sitting.table, {}

    def switch(setting):
        sitting.store.settings.set(setting, not sitting.store.settings.get(setting))
        table.follow_settings()

    actions = [
        lambda: switch(CALLING),
        lambda: rng.random() < 0.2 and switch(BETTING),
        *[lambda: table.call(rng.choice(list(Action)))] * 3,
        *[sitting.wait] * 12,
        *[table.step] * 6,
        table.play_or_pause,
        table.back,
        table.replay,
        table.leave_example,
        table.follow_settings,
        lambda: rng.random() < 0.1 and table.new_shoe(),
        lambda: table.deal_continuously(not table.continuous),
        lambda: table.dealt.played and table.replay(rng.randint(1, len(table.dealt.played))),
        lambda: rng.random() < 0.3 and table.show_example(play(SIX_CARDS)),
        lambda: table.playback.set_speed(rng.choice([1, float("inf")])),
        lambda: sitting.bet(**{rng.choice(["player", "banker", "tie"]): 5}),
    ]
    for _ in range(600):
        rng.choice(actions)()
        coups |= {id(each): each for each in table.dealt.played}
        owed = sum(bet.net for each in coups.values() for bet in each.settled)
        shown = sum(bet.net for each in coups.values() if each.paid for bet in each.settled)
        assert sitting.store.learner_values.get(CHIPS_HELD) == 1000 + owed
        assert (table.bankroll.chips, table.purse.net) == (1000 + shown, shown)
        assert table.bankroll.locked == (table.dealt.unfinished is not None)
        assert table.asking <= (table.viewing is table.dealt.unfinished is not None)
        assert bool(table.countdown) <= (table.phase is Phase.BETTING and table.running)


def any_house(rng):
    house = HouseRules(
        decks=1,
        variant=rng.choice([Variant.STANDARD] * 3 + list(Variant)),
        tie_pays=rng.choice([8, 9]),
        rounding=rng.choice(list(Rounding)),
        collection=rng.choice([Collection.MARKED, *Collection]),
        last_hand=rng.random() < 0.5,
        side_bets=tuple(bet for bet in bets() if bet not in map(str, Winner)),
    )
    return house.with_minimum(rng.choice([1, 1, 25, 200]))


@pytest.mark.parametrize("seed", range(4))
def test_the_chips_seen_to_change_hands_are_the_chips_stored_under_any_house(sit, seed):
    """Houses change while commission is owed, and the app is killed at any step."""
    rng, start = Random(seed), Decimal(10**6)
    first = sit()
    first.store.settings.set(HOUSE, HouseRules().with_minimum(200))
    first.table.follow_settings()
    first.store.learner_values.set(CHIPS_HELD, start)
    first.store.settings.set(HOUSE, any_house(rng))
    sitting, stored = sit(seed=seed), start
    for _ in range(30):
        table = sitting.table
        if rng.random() < 0.25:
            sitting.store.settings.set(HOUSE, any_house(rng))
            table.follow_settings()
        if table.dealt.shoe.finished or rng.random() < 0.1:
            table.new_shoe()
            assert table.bankroll.owed == 0
        table.change_bets(Bankroll.clear)
        for bet in ("banker", *rng.sample(list(offered_bets(table.bankroll.house)), 3)):
            odd = Decimal(rng.choice(["0", "1", "7", "0.35", "12.5"]))
            sitting.bet(**{bet: table.bankroll.house.minimum + odd})
        before = table.bankroll
        table.step()
        played = table.dealt.latest
        stored += sum(each.net for each in settle(before.stakes, played.deal.coup, before.house))
        if rng.random() < 0.15:
            for _ in range(rng.randrange(len(played.script))):
                table.step()
            sitting = sit(seed=rng.random())
        else:
            sitting.play_coup()
            handed, after = sum(played.script[-1].spread.nets.values()), table.bankroll
            marked = sum(each.commission for each in played.settled) * before.house.marks_commission
            assert handed - marked == after.chips - before.chips
            assert after.owed == (0 if played.deal.ends_shoe else before.owed + marked)
        assert sitting.table.bankroll.chips == stored
        assert sitting.store.learner_values.get(CHIPS_HELD) == stored
