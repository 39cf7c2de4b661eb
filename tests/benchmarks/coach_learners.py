"""Simulated learners for the draw-or-stand drill. They are models, not measurements of people.

A learner holds one memory for each cell, except that each trivial Banker row (0, 1, 2 and 7) is
one memory, and one for naturals. A memory's strength is the chance of recalling it; what is not
recalled is guessed with a coin. The scheduler sees none of this, only answers and their times.

Learning: the feedback to a miss closes `learning` of the gap to full strength, and a right answer
closes two thirds as much. A `Gradual` learner moves by that share. A `Sudden` one jumps to full
strength with that chance, and otherwise learns nothing.

Forgetting: strength decays by `forgetting` for each question gone by (a `Sudden` memory is lost
whole, at that rate). Each meeting at least 10 questions after the last halves the rate.

Time: 1 s at full strength and 4.5 s at none, times log-normal noise with a sigma of 0.35.
"""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass

from trainer.engine.tableau import CELL_OF_FACT, CELLS, BankerCell

TRIVIAL_ROWS = (0, 1, 2, 7)
SPACED = 10
OTHER = {"draw": "stand", "stand": "draw"}


def memory_of(fact):
    cell = CELL_OF_FACT.get(fact)
    return cell.total if isinstance(cell, BankerCell) and cell.total in TRIVIAL_ROWS else fact


CELLS_IN_MEMORY = Counter(memory_of(cell.fact) for cell in CELLS)


@dataclass
class Memory:
    strength: float = 0
    met: int = -SPACED
    spaced_meetings: int = 0


class Gradual:
    def __init__(self, rng, learning, forgetting):
        self.rng, self.learning, self.forgetting = rng, learning, forgetting
        self.memories = defaultdict(Memory)
        self.asked = 0

    def __call__(self, question):
        """The answer, and the seconds that it took."""
        memory = self.memories[memory_of(question.fact)]
        strength = self.settle(self.strength(memory))
        right = self.rng.random() < (1 + strength) / 2
        gain = self.learning * (2 / 3 if right else 1)
        memory.strength = self.settle(strength + gain * (1 - strength))
        memory.spaced_meetings += self.asked - memory.met >= SPACED
        memory.met = self.asked
        self.asked += 1
        seconds = (4.5 - 3.5 * strength) * self.rng.lognormvariate(0, 0.35)
        return question.expected if right else OTHER[question.expected], seconds

    def settle(self, strength):
        return strength

    def strength(self, memory):
        rate = self.forgetting * 0.5 ** (memory.spaced_meetings - 1)
        return memory.strength * math.exp(-rate * (self.asked - memory.met))

    def expected_accuracy(self):
        """The mean, over the 96 cells, of the chance of a right answer now."""
        recalled = sum(
            cells * self.strength(self.memories[key]) for key, cells in CELLS_IN_MEMORY.items()
        )
        return (1 + recalled / len(CELLS)) / 2


class Sudden(Gradual):
    def settle(self, strength):
        return float(self.rng.random() < strength)


def flawless(question):
    return question.expected, 1


def always(action):
    return lambda question: (action, 1)


def coin(rng):
    return lambda question: (rng.choice(list(OTHER)), 1)


def slipping(rng, rule=None, slips=0.05):
    """Follows a wrong rule, or the true one, never learns, and now and then hits the other key."""

    def answer(question):
        meant = rule.gives(question) if rule else question.expected
        return OTHER[meant] if rng.random() < slips else meant, 1.5

    return answer


LEARNING_RATES = (0.25, 0.45, 0.7)
FORGETTING = 1 / 2000
