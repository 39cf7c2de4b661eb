"""Making a round for a fact by dealing until it comes up, so that examples look like real play."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from trainer.engine.cards import DECK, Card
from trainer.engine.coup import MOST_CARDS, Coup, play
from trainer.engine.examples import card_worth
from trainer.engine.tableau import CARD_VALUES
from trainer.learning.questions.drill import ExamSize, Fact, QuestionSource
from trainer.learning.questions.question import Round

_PAIRED = 0.4
_LOOKALIKE = 0.1
_ZEROS = tuple(card for card in DECK if not card.value)


def round_asking(fact: str, rounds: Iterable[Round]) -> Round:
    """The first of these rounds that asks the fact."""
    return next(each for each in rounds if any(question.fact == fact for question in each))


def six_cards(source: QuestionSource) -> list[Card]:
    """Enough for any coup, off a fresh shoe."""
    return source.rng.sample(DECK * source.rules.decks, MOST_CARDS)


def fresh_coups(source: QuestionSource) -> Iterator[Coup]:
    while True:
        yield play(six_cards(source))


def coups_rich_in_pairs(source: QuestionSource) -> Iterator[Coup]:
    """Coups in which "no pair" is not a safe guess, and tens often lie beside court cards."""
    while True:
        cards = six_cards(source)
        for hand in (slice(0, 4, 2), slice(1, 4, 2)):
            cards[hand] = _opening(cards[hand], source.rng)
        if max(map(cards.count, cards)) <= source.rules.decks:
            yield play(cards)


def blueprints_by_weight(facts: Sequence[Fact], short: int, full: int) -> dict[ExamSize, list[str]]:
    """Tests of about this many rounds, with every fact, each as often as its weight says."""
    whole = sum(fact.weight for fact in facts)
    return {
        exam_size: [
            fact.id for fact in facts for _ in range(max(1, round(size * fact.weight / whole)))
        ]
        for exam_size, size in ((ExamSize.SHORT, short), (ExamSize.FULL, full))
    }


def _opening(dealt: list[Card], rng: Random) -> list[Card]:
    chance = rng.random()
    if chance < _PAIRED:
        # By value, or too many pairs would total 0.
        rank = card_worth(rng.choice(CARD_VALUES), rng).rank
        return rng.choices([card for card in DECK if card.rank is rank], k=2)
    return rng.sample(_ZEROS, 2) if chance < _PAIRED + _LOOKALIKE else dealt
