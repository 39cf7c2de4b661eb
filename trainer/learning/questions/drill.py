"""What a drill is: its facts, and ways to make questions about them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from trainer.engine.cards import Card, parse_cards
from trainer.engine.coup import Coup, play
from trainer.engine.house import STANDARD_HOUSE, HouseRules
from trainer.engine.shoe import Deal, endless_deals
from trainer.i18n import Message, tr
from trainer.learning.answers import Answer, Mode
from trainer.learning.questions.question import Question, Round

WITHOUT_SHOE = (Mode.PRACTICE, Mode.SPRINT, Mode.TEST)
"""The modes of a drill whose questions no real shoe brings."""

_SHORT_TEST = 20
_FULL_TEST = 40


class Group(StrEnum):
    """The heading under which a drill is listed."""

    CARDS = "cards"
    MONEY = "money"
    ROADS = "roads"


class ExamSize(StrEnum):
    """The length of a test."""

    SHORT = "short"
    FULL = "full"


def exam_name(drill_id: str, exam_size: ExamSize) -> str:
    if drill_id == "dealers-test":
        return tr("Short audition") if exam_size is ExamSize.SHORT else tr("Full audition")
    return tr("Short test") if exam_size is ExamSize.SHORT else tr("Full test")


class Skill(NamedTuple):
    """Facts that are learnt and reported together. Its id is unique within a drill."""

    id: str
    name: Message
    luck: float = 1 / 256
    """It is known only when luck would give its right answers as seldom as this."""

    def __str__(self) -> str:
        return str(self.name)


class Fact(NamedTuple):
    """One thing to know. Its id is stored with every answer, so it never changes."""

    id: str
    name: Message
    """The situation, without its answer."""
    skill: Skill
    weight: float = 1
    """How much practice it deserves beside the drill's other facts."""
    proofs: int = 2
    """The right answers, from 0 to 2, that it needs before its skill is known."""
    answer: str = ""
    """Its right answer, if that is always the same."""
    offered: Callable[[HouseRules], bool] | None = None
    """Which houses ask it, if not all do. Such a fact never holds back its skill."""
    neighbours: tuple[str, ...] = ()
    """The facts that it is confused with."""
    longest_gap: int = 0
    """For a trap: practice springs it within this many questions, however well it is known."""
    guess: float = 0.5
    """The chance that a guess is right."""
    pace: float = 1
    """How many times the learner's target time a quick answer may take."""
    is_tested_by: Callable[[Answer], bool] = lambda _: True
    """Whether these cards could tell someone who knows it from someone who does not."""

    @property
    def is_edge(self) -> bool:
        """Whether it is a cell beside one with the other answer."""
        return bool(self.answer) and self.proofs > 1


def by_skill(facts: Iterable[Fact]) -> dict[Skill, list[Fact]]:
    skills: dict[Skill, list[Fact]] = {}
    for fact in facts:
        skills.setdefault(fact.skill, []).append(fact)
    return skills


class QuestionSource(NamedTuple):
    """What a drill makes its questions from."""

    rng: Random
    rules: HouseRules = STANDARD_HOUSE
    top: Sequence[Card] = ()
    level: float = 0
    """The share of the drill's skills that the learner knows, so that questions can grow."""

    def deals(self) -> Iterator[Deal]:
        """Coups as they come, from shoe after shoe, starting with the `top` cards."""
        return endless_deals(self.rng, self.rules, top=self.top)

    def coups(self) -> Iterator[Coup]:
        return (deal.coup for deal in self.deals())


Case = Question | Answer
"""A question, new or logged: both have a `fact`, `cards`, `data` and what is `expected`."""


def coup_of(case: Case) -> Coup:
    return play(parse_cards(case.cards))


@dataclass(frozen=True, kw_only=True, eq=False)
class Drill:
    """A generator of questions about a fixed set of facts."""

    id: str
    name: Message
    group: Group
    summary: Message
    facts: tuple[Fact, ...]
    former_facts: Callable[[], tuple[Fact, ...]] = tuple
    """Facts that only old logs have. They are named in lists and reports, and never asked."""
    build: Callable[[str, QuestionSource], Round]
    """Make a fresh round that asks the fact with this id."""
    rebuild: Callable[[Case], Question]
    """Make a logged question again. Nonsense raises ValueError, LookupError or InputError."""
    stream: Callable[[QuestionSource], Iterator[Round]] | None = None
    """Rounds as a real shoe brings them. Without it, facts are drawn by weight."""
    blueprints: Mapping[ExamSize, Sequence[str] | int] = field(default_factory=dict)
    """A test's facts, or a number of rounds from the stream. Without it, all facts evenly."""
    paper: Callable[[ExamSize, QuestionSource], list[Round]] | None = None
    """Makes a whole test, in place of a blueprint."""
    practised_in: Mapping[str, str] = field(default_factory=dict)
    """By a skill's id, another drill that has the same skill and practises it better."""
    has_totals: bool = False
    """Whether showing the hands' totals is a choice. If not, they are never shown."""
    facts_are_cells: bool = False
    """Whether its facts are cells of the charts, so that a chart can show them."""
    always_explains: bool = False
    """Whether a right answer waits too, because its explanation is what the drill is for."""
    modes: tuple[Mode, ...] = (Mode.PRACTICE, Mode.SHOE, Mode.SPRINT, Mode.TEST)
    """The modes that make sense for it. Practice is the default, and always comes first."""

    @property
    def teaches(self) -> bool:
        """Whether its skills are the nine rules, which the coach can teach, diagnose and repair."""
        return Mode.GUIDED in self.modes

    @cached_property
    def fact_by_id(self) -> dict[str, Fact]:
        return {fact.id: fact for fact in self.facts}

    @cached_property
    def skills(self) -> dict[Skill, list[Fact]]:
        return by_skill(self.facts)

    @cached_property
    def one_sided_skills(self) -> frozenset[Skill]:
        """Those whose questions all have the same answer."""
        return frozenset(
            skill
            for skill, facts in self.skills.items()
            if facts[0].answer and all(fact.answer == facts[0].answer for fact in facts)
        )

    def fact_ids(self, skills: Iterable[Skill]) -> tuple[str, ...]:
        return tuple(fact.id for skill in skills for fact in self.skills[skill])

    def facts_for(self, house: HouseRules) -> list[Fact]:
        return [fact for fact in self.facts if fact.offered is None or fact.offered(house)]

    def as_they_come(self, source: QuestionSource) -> Iterator[Round]:
        return self.stream(source) if self.stream else self.by_weight(source)

    def by_weight(self, source: QuestionSource) -> Iterator[Round]:
        """Endless rounds in a mix that is the same for every learner."""
        facts = self.facts_for(source.rules)
        weights = [fact.weight for fact in facts]
        while True:
            yield self.build(source.rng.choices(facts, weights)[0].id, source)

    def exam(self, exam_size: ExamSize, source: QuestionSource) -> list[Round]:
        """The rounds of a test: the same facts every time, in a new order, with new cards."""
        if self.paper:
            return self.paper(exam_size, source)
        offered = [fact.id for fact in self.facts_for(source.rules)]
        blueprint = self.blueprints.get(exam_size) or _even_blueprint(exam_size, offered)
        if isinstance(blueprint, int):
            return list(islice(self.as_they_come(source), blueprint))
        facts = [fact for fact in blueprint if fact in offered]
        return [self.build(fact, source) for fact in source.rng.sample(facts, len(facts))]


def _even_blueprint(exam_size: ExamSize, ids: Sequence[str]) -> list[str]:
    if exam_size is ExamSize.FULL:
        return list(islice(cycle(ids), max(_FULL_TEST, len(ids))))
    return [ids[place * len(ids) // _SHORT_TEST] for place in range(_SHORT_TEST)]
