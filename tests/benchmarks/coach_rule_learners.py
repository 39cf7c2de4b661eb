"""Model learners who hold rules, for `coach_desk`. They are models, not measurements of people.

They state the tableau and the nine rules for themselves, and share no code with the coach.
"""

import math
from collections import defaultdict
from types import SimpleNamespace

OTHER = {"draw": "stand", "stand": "draw"}
WINDOWS = {3: (0, 1, 2, 3, 4, 5, 6, 7, 9), 4: range(2, 8), 5: range(4, 8), 6: (6, 7), 7: ()}
EDGES = {
    "player": (5.5,),
    "stood": (5.5,),
    "banker-3": (7.5, 8.5),
    "banker-6": (5.5, 7.5),
    "banker-5": (3.5, 7.5),
    "banker-4": (1.5, 7.5),
}
"""Where the answer changes, along a rule's totals or third cards."""
FACTS = (
    "natural",
    *(f"player-{total}" for total in range(8)),
    *(f"banker-{total}-stood" for total in range(8)),
    *(f"banker-{total}-vs-{third}" for total in range(8) for third in range(10)),
)


def banker_draws(total, third):
    return total <= 5 if third is None else third in WINDOWS.get(total, range(10))


def read_fact(fact):
    """Its rule, its place along that rule, the total of the hand, and whether that hand draws."""
    if fact == "natural":
        return fact, 0, 0, False
    side, total, *rest = fact.split("-")
    total = int(total)
    if side == "player" or rest == ["stood"]:
        return "stood" if rest else side, total, total, total <= 5
    rule = "banker-0-2" if total <= 2 else f"banker-{total}"
    return rule, int(rest[1]), total, banker_draws(total, int(rest[1]))


def true_answer(fact):
    return "draw" if read_fact(fact)[3] else "stand"


class Seated:
    """A learner whom feedback, teaching and time do not change."""

    def feedback(self, asked, right):
        pass

    def study(self, rule):
        pass

    def wait(self, seconds, away):
        pass


class CellLearner(Seated):
    """Seats one of `coach_learners`. They hold no rules, so teaching gives them nothing."""

    def __init__(self, model):
        self.model = model

    def answer(self, asked):
        return self.model(SimpleNamespace(fact=asked.fact, expected=true_answer(asked.fact)))

    def expected_accuracy(self):
        return self.model.expected_accuracy()


class Activation:
    """Memory after Pavlik and Anderson (2005), over rules, edges and single cells.

    An item's activation m is the log of the sum of age^-d over its traces, where a trace's
    d = 0.217 e^m + 0.177 is fixed when it is stored. Recall is logistic about -0.704 with a scale
    of 0.255. Time between sittings counts 0.025 as much. Reading a rule, or missing a question,
    stores a trace of the rule and its edges. A right answer rehearses the rule and the nearest
    edge. Either stores the cell.

    It answers from the cell if it recalls that, or else from the rule. Within `reach` of an edge
    it must recall the edge too, or it tosses a coin. With nothing recalled it follows an instinct
    ("low totals draw") often enough to be right on 69% of facts.
    """

    INSTINCT = 0.534

    def __init__(self, rng, slips=0.02, reach=1):
        self.rng, self.slips, self.reach = rng, slips, reach
        self.traces = defaultdict(list)
        self.now = 0

    def answer(self, asked):
        chance = self.chance(asked.fact, self.recall)
        right = (self.rng.random() < chance) != (self.rng.random() < self.slips)
        seconds = (1 + 7 * (1 - chance)) * self.rng.lognormvariate(0, 0.35) + 0.5
        return true_answer(asked.fact) if right else OTHER[true_answer(asked.fact)], seconds

    def feedback(self, asked, right):
        rule, place, _, _ = read_fact(asked.fact)
        self.store(("cell", asked.fact))
        if not right:
            self.study(rule)
            return
        self.store(rule)
        if rule in EDGES:
            self.store((rule, nearest_edge(rule, place)))

    def study(self, rule):
        for item in (rule, *((rule, edge) for edge in EDGES.get(rule, ()))):
            self.store(item)

    def wait(self, seconds, away):
        self.now += seconds * (0.025 if away else 1)

    def expected_accuracy(self):
        """The mean chance of a right answer over the 97 facts, slips aside."""
        recalls = {item: self.recall(item) for item in list(self.traces)}
        chances = (self.chance(fact, lambda item: recalls.get(item, 0)) for fact in FACTS)
        return sum(chances) / len(FACTS)

    def chance(self, fact, recall):
        rule, place, total, draws = read_fact(fact)
        instinct = self.INSTINCT * (draws == (total <= 5)) + (1 - self.INSTINCT) / 2
        by_rule = 1
        if rule in EDGES and abs((edge := nearest_edge(rule, place)) - place) < self.reach:
            by_rule = (1 + recall((rule, edge))) / 2
        cell, whole = recall(("cell", fact)), recall(rule)
        return cell + (1 - cell) * (whole * by_rule + (1 - whole) * instinct)

    def strength(self, item):
        """e^m."""
        return sum(max(self.now - at, 1) ** -decay for at, decay in self.traces.get(item, ()))

    def recall(self, item):
        strength = self.strength(item)
        return strength and 1 / (1 + math.exp((-0.704 - math.log(strength)) / 0.255))

    def store(self, item):
        decay = 0.217 * self.strength(item) + 0.177
        self.traces[item].append((self.now, decay))


def nearest_edge(rule, place):
    return min(EDGES[rule], key=lambda edge: abs(edge - place))


class Chunks(Activation):
    """A second activation learner, built on other assumptions than those that suit the coach.

    It has the same memory equations, but no memory of a whole rule. It holds a chunk for each
    side of each edge, and one for each stretch of cells with one answer. Reading a rule stores
    each of its chunks once. An answer, right or wrong, stores only the chunk that it needed.
    Adding up bare cards costs it time, and errors that fall with practice.
    """

    def __init__(self, rng, slips=0.02):
        super().__init__(rng, slips)
        self.sums = 0

    def answer(self, asked):
        given, seconds = super().answer(asked)
        if asked.totals_shown:
            return given, seconds
        self.sums += 1
        is_misadded = self.rng.random() < 0.1 / math.sqrt(self.sums)
        return self.rng.choice(list(OTHER)) if is_misadded else given, seconds + 2 / self.sums**0.3

    def feedback(self, asked, right):
        self.store(self.chunk(asked.fact))

    def study(self, rule):
        for chunk in dict.fromkeys(self.chunk(f) for f in FACTS if read_fact(f)[0] == rule):
            self.store(chunk)

    def chance(self, fact, recall):
        _, _, total, draws = read_fact(fact)
        instinct = self.INSTINCT * (draws == (total <= 5)) + (1 - self.INSTINCT) / 2
        return instinct + (1 - instinct) * recall(self.chunk(fact))

    @staticmethod
    def chunk(fact):
        rule, _, _, draws = read_fact(fact)
        return fact if fact in WRONG_EDGES else (rule, draws)


class Koedinger(Seated):
    """Starts at 65% on each of the nine rules, and gains 0.1 in log odds with each try at it.

    Those are the typical rates that Koedinger and others (PNAS, 2023) found in students. It
    forgets nothing, and teaching counts as one try.
    """

    def __init__(self, rng):
        self.rng, self.tries = rng, defaultdict(int)

    def answer(self, asked):
        chance, true = self.chance(asked.fact), true_answer(asked.fact)
        seconds = (1 + 7 * (1 - chance)) * self.rng.lognormvariate(0, 0.35) + 0.5
        return true if self.rng.random() < chance else OTHER[true], seconds

    def feedback(self, asked, right):
        self.study(read_fact(asked.fact)[0])

    def study(self, rule):
        self.tries[rule] += 1

    def chance(self, fact):
        return 1 / (1 + 35 / 65 * math.exp(-0.1 * self.tries[read_fact(fact)[0]]))

    def expected_accuracy(self):
        return sum(map(self.chance, FACTS)) / len(FACTS)


class Fixed(Seated):
    """Always follows one belief, whatever it is told, and now and then hits the other key.

    A belief takes a `Hand` and says whether it draws, or gives None for the true rule.
    """

    def __init__(self, rng, belief=lambda hand: None, slips=0.05, seconds=1.5):
        self.rng, self.belief, self.slips, self.seconds = rng, belief, slips, seconds

    def answer(self, asked):
        draws = self.belief(Hand(asked, self.rng))
        meant = true_answer(asked.fact) if draws is None else "draw" if draws else "stand"
        return OTHER[meant] if self.rng.random() < self.slips else meant, self.seconds


class Hand:
    """The hand that is asked about."""

    def __init__(self, asked, rng):
        self.fact, self.rng, self.is_banker = asked.fact, rng, asked.side == "banker"
        hands = (asked.player, asked.banker)
        self.cards, self.others = reversed(hands) if self.is_banker else hands
        self.total, self.other_total = sum(self.cards) % 10, sum(self.others) % 10
        self.totals_shown = asked.totals_shown
        self.natural = asked.fact == "natural"
        self.third = asked.player[2] if self.is_banker and len(asked.player) > 2 else None


def coin(hand):
    return hand.rng.random() < 0.5


def cannot_add(hand):
    """Right with the totals, and a coin without them."""
    return None if hand.totals_shown else coin(hand)


def flips(*facts):
    return lambda hand: true_answer(hand.fact) == "stand" if hand.fact in facts else None


def after_a_draw(draws):
    return lambda hand: None if hand.third is None else draws(hand)


def with_windows(windows):
    return after_a_draw(lambda h: h.third in windows[h.total] if h.total in windows else None)


def short_of_a_natural(draws):
    return lambda hand: None if hand.natural else draws(hand)


MODELLED = {
    "ignores-naturals": lambda hand: hand.total <= 5 if hand.natural else None,
    "player-rule-for-banker": after_a_draw(lambda hand: hand.total <= 5),
    "reads-new-total": after_a_draw(lambda hand: banker_draws(hand.total, hand.other_total)),
    "stands-4-5-after-stand": flips("banker-4-stood", "banker-5-stood"),
    "draws-6-after-stand": flips("banker-6-stood"),
    "misses-6-vs-6-7": flips("banker-6-vs-6", "banker-6-vs-7"),
    "misses-3-vs-8": flips("banker-3-vs-8"),
    "draws-when-behind": short_of_a_natural(lambda hand: hand.total < hand.other_total or None),
    "counts-court-as-10": short_of_a_natural(lambda hand: False if 0 in hand.cards else None),
}
"""The coach's typical wrong rules, by its ids."""
WRONG_EDGES = [
    fact
    for fact in FACTS
    for rule, place, _, _ in [read_fact(fact)]
    if any(abs(edge - place) < 1 for edge in EDGES.get(rule, ()))
]
COMMON_CELLS = [
    fact for fact in FACTS if fact.startswith("player") or fact.endswith(("stood", "vs-0"))
]
CORE_FACTS = list(dict.fromkeys(["natural", *WRONG_EDGES, *COMMON_CELLS]))
UNMODELLED = {
    "the Player stands on 5": flips("player-5"),
    "both hands stand on 5": short_of_a_natural(lambda hand: False if hand.total == 5 else None),
    "the Banker draws up to 4": short_of_a_natural(lambda h: h.total <= 4 if h.is_banker else None),
    "rows 4 and 5 swapped": with_windows({4: WINDOWS[5], 5: WINDOWS[4]}),
    "windows end at 8": with_windows({4: range(2, 9), 5: range(4, 9), 6: range(6, 9)}),
    "windows open one late": with_windows({4: range(3, 8), 5: range(5, 8), 6: (7,)}),
    "window 5 moved down": with_windows({5: range(3, 7)}),
    "window 4 opens at 4": with_windows({4: range(4, 8)}),
    "3 stands on 9, not 8": with_windows({3: range(9)}),
    "3 always draws, 6 never": with_windows({3: range(10), 6: ()}),
    "an 8 stops every total": after_a_draw(lambda hand: False if hand.third == 8 else None),
    "a third card of 0 is no draw": after_a_draw(lambda h: None if h.third else h.total <= 5),
    "reads the Player's first total": after_a_draw(
        lambda hand: banker_draws(hand.total, sum(hand.others[:2]) % 10)
    ),
    "draws below the third card": after_a_draw(lambda hand: hand.total < hand.third),
    "stands when ahead": short_of_a_natural(lambda h: False if h.total > h.other_total else None),
    "only the Player's natural stops": lambda h: True if h.natural and not h.is_banker else None,
    "the Banker copies a stand": lambda hand: False if hand.fact.endswith("stood") else None,
    "guesses rows 4 to 6": after_a_draw(
        lambda h: h.rng.random() < 0.5 if 4 <= h.total <= 6 else None
    ),
}
"""Misconceptions that are none of the coach's wrong rules, so any name for one is wrong."""
