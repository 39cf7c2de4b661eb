"""Hold the bank at chemin de fer: with the Player's first cards face down, what is best?"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from trainer.engine.cards import DECK, Card, format_cards, parse_cards
from trainer.engine.coup import play as play_punto_banco
from trainer.engine.examples import coup_for
from trainer.engine.older.games import FREE_TOTAL, DecisionContext, Game, Seat
from trainer.engine.older.older_coup import OlderCoup, play
from trainer.engine.older.solution import solve
from trainer.engine.tableau import BANKER_CELLS
from trainer.i18n import Message, tr
from trainer.learning.drills import draw_or_stand
from trainer.learning.questions.drill import Drill, Fact, Group, QuestionSource
from trainer.learning.questions.question import Question, Round, Scene
from trainer.text.cards import describe_hand
from trainer.text.older import explain_best_play

_SOLUTION = solve(Game.CLASSICAL)

# Where best play mixes both answers are right, so there is nothing to ask.
_BEST = {
    cell: move
    for cell in BANKER_CELLS
    if (move := _SOLUTION.worth(DecisionContext.of(cell)).better)
}
_CELLS = {cell.fact: cell for cell in _BEST}
_ROWS_UNLIKE_THE_CHART = {cell.total for cell in BANKER_CELLS if _SOLUTION.leaves_chart(cell)}


@dataclass(frozen=True, slots=True)
class BankScene(Scene):
    before: OlderCoup
    """As the Banker sees it, up to the choice."""
    after: OlderCoup
    """Played out with the best move."""

    def describe(self, totals_shown: bool) -> str:
        player, banker = map(self.before.hand, self.before.game.seats)
        total = self.before.total(Seat.BANKER) if totals_shown else None
        hidden, own = (
            describe_hand(tr("Player"), player),
            describe_hand(tr("Banker"), banker, total),
        )
        return f"{hidden} {own}"


def _question(cards: Sequence[Card]) -> Question:
    """Replay a punto banco coup, which a spare card follows, and stop where the Banker is free."""
    player, banker = play_punto_banco(cards).decisions
    cell = _CELLS[banker.cell.fact]
    chosen = [player.action] if player.cell.total == FREE_TOTAL else []
    return Question(
        fact=cell.fact,
        scene=BankScene(
            play(Game.CLASSICAL, cards, chosen).seen_by(Seat.BANKER),
            play(Game.CLASSICAL, cards, [*chosen, _BEST[cell]]),
        ),
        prompt=tr("You are the Banker, and the Player stood. Do you draw or stand?")
        if cell.third is None
        else tr("You are the Banker, and the Player drew. Do you draw or stand?"),
        form=draw_or_stand.STAND_OR_DRAW,
        expected=_BEST[cell].value,
        reason=explain_best_play(_SOLUTION, cell),
        cell=None if cell.total in _ROWS_UNLIKE_THE_CHART else cell,
        data=format_cards(cards),
    )


def _build(fact: str, source: QuestionSource) -> Round:
    return (_question((*coup_for(_CELLS[fact], source.rng).cards, source.rng.choice(DECK))),)


def _stream(source: QuestionSource) -> Iterator[Round]:
    for coup in source.coups():
        if any(decision.cell.fact in _CELLS for decision in coup.decisions):
            yield (_question((*coup.cards, source.rng.choice(DECK))),)


def _asked(fact_ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(fact for fact in fact_ids if fact in _CELLS)


def _fact(fact_id: str) -> Fact:
    """The cells that are hard to remember in punto banco are the close calls here."""
    fact = draw_or_stand.DRILL.fact_by_id[fact_id]
    return fact._replace(neighbours=_asked(fact.neighbours))


DRILL = Drill(
    id="bankers-choice",
    name=Message("Banker's choice"),
    group=Group.CARDS,
    summary=Message(
        "In chemin de fer the Banker may choose. Find the better move, "
        "going by totals alone, with a shoe that never runs down."
    ),
    facts=tuple(map(_fact, _CELLS)),
    build=_build,
    rebuild=lambda case: _question(parse_cards(case.data)),
    stream=_stream,
    blueprints={
        form: _asked(facts)
        for form, facts in draw_or_stand.DRILL.blueprints.items()
        if not isinstance(facts, int)
    },
    has_totals=True,
    facts_are_cells=True,
)
