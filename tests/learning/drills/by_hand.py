"""The game and its roads worked out afresh, sharing no code with the engine."""

from itertools import groupby, islice
from random import Random

from trainer.engine.house import STANDARD_HOUSE
from trainer.learning.drills import load_drill
from trainer.learning.questions.drill import QuestionSource

BANKER_DRAWS = {3: "012345679", 4: "234567", 5: "4567", 6: "67", 7: ""}
LOOKBACKS = {"big-eye-boy": 1, "small-road": 2, "cockroach-pig": 3}


def rounds_of(drill_id, each=8, house=STANDARD_HOUSE, streamed=40):
    """Rounds built for every fact, and then rounds as they come."""
    drill, dealer = load_drill(drill_id), QuestionSource(Random(7), house)
    built = [drill.build(fact, dealer) for fact in drill.fact_by_id for _ in range(each)]
    return built + list(islice(drill.as_they_come(dealer), streamed))


def questions_of(drill_id, **options):
    return [question for questions in rounds_of(drill_id, **options) for question in questions]


def ranks(coup):
    """The Player's ranks and the Banker's, as two strings."""
    cards = [step for step in coup.steps if hasattr(step, "card")]
    return tuple(
        "".join(str(step.card)[0] for step in cards if step.side == side)
        for side in ("player", "banker")
    )


def points(hand):
    return sum("A23456789".find(rank) + 1 for rank in hand) % 10


def has_natural(player, banker):
    return max(points(player[:2]), points(banker[:2])) >= 8


def player_draws(player, banker):
    return not has_natural(player, banker) and points(player[:2]) <= 5


def banker_draws_on(total, third):
    return total <= 5 if third is None else str(third) in BANKER_DRAWS.get(total, "0123456789")


def banker_draws(player, banker):
    third = points(player[2]) if player[2:] else None
    return not has_natural(player, banker) and banker_draws_on(points(banker[:2]), third)


def winner(player, banker):
    lead = points(player) - points(banker)
    return "player" if lead > 0 else "banker" if lead else "tie"


def which(player, banker):
    return ("neither", "player", "banker", "both")[player + 2 * banker]


def streaks(results):
    return [len(list(run)) for _, run in groupby(results.replace("T", ""))]


def cells(marks):
    """Where each mark of a road goes, as (column, row)."""
    taken, start = [], 0
    for _, run in groupby(marks):
        start += 1
        while (start, 1) in taken:
            start += 1
        column, row = start, 0
        for _ in run:
            if column == start and row < 6 and (column, row + 1) not in taken:
                row += 1
            else:
                column += 1
            taken.append((column, row))
    return taken


def picture(results):
    """The Big Road as a viewer has it: each cell's colour and number of ties."""
    rings = results.replace("T", "")
    ties = [len(gap) for gap in results.replace("P", "B").split("B")]
    ties[:2] = [sum(ties[:2])]
    return frozenset(zip(cells(rings), rings, ties, strict=False))


def derived(results, lookback):
    """A ring is blue if the column to compare ends just above it; a new column is the opposite."""
    marks, depths = "", streaks(results)
    for column, depth in enumerate(depths):
        if column > lookback:
            marks += "R" if depths[column - 1] == depths[column - 1 - lookback] else "B"
        if column >= lookback:
            marks += "".join("RB"[depths[column - lookback] == row] for row in range(1, depth))
    return marks


def shoes_drawing(results):
    """Every shoe with this Big Road, by trying each length for each streak."""
    seen, decided = picture(results), results.replace("T", "")
    ties = {cell: count for cell, _, count in seen}
    colours = {cell: ring for cell, ring, _ in seen}
    found, starts = [], [""]
    while starts:
        so_far = starts.pop()
        if len(so_far) == len(decided):
            rings = zip(cells(so_far), so_far, strict=True)
            shoe = "".join(ring + "T" * ties[cell] for cell, ring in rings)
            found += ["T" * n + shoe[0] + shoe[1 + n :] for n in range(ties[1, 1] + 1)]
            continue
        for ring in "BP":
            *earlier, new = cells(so_far + ring)
            left_behind = new[1] == 1 and any(
                cell[0] < new[0] and cell not in earlier for cell in colours
            )
            if colours.get(new) == ring and not left_behind:
                starts.append(so_far + ring)
    return found
