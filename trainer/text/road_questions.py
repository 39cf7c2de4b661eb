"""The reasons that the road drills give, and their boards in words."""

from collections.abc import Sequence
from itertools import groupby

from trainer.engine.roads.derived import Colour
from trainer.engine.roads.grid import ROWS, Position, bead_position
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Winner
from trainer.i18n import labelled, listed, tr, tr_plural
from trainer.text.caption import Caption, joined
from trainer.text.numbers import span
from trainer.text.roads import explain_mark, name_coup


def explain_latest_mark(board: Scoreboard, road: Road) -> Caption:
    title = tr_plural(
        "The {road} compares a column with the one before it.",
        "The {road} compares columns that are {count} apart.",
        road.lookback,
        road=road.label,
    )
    return Caption(title, explain_mark(board.marks[road][-1]).reason)


def explain_answer_of_roads(board: Scoreboard, roads: Sequence[Road]) -> Caption:
    """Why the latest result, and no other, gave its marks."""
    side = board.big_road.kinds[-1]
    title = tr(
        "A {side} win gives the {road} this colour, and a {other} win gives the opposite.",
        side=side.label,
        road=roads[0].label,
        other=side.other.label,
    )
    return Caption(title, explain_mark(board.marks[roads[0]][-1]).reason)


def explain_recovery(board: Scoreboard, road: Road, count: int) -> Caption:
    """How the last marks of a derived road tell the last winners."""
    steps = (
        tr("{colour} needs a {side} win", colour=mark.colour.label, side=side.label)
        for side, mark in zip(
            board.big_road.kinds[-count:], board.marks[road][-count:], strict=True
        )
    )
    return Caption(
        tr("At each coup, only one hand's win could have given the colour that you see."),
        tr("Add the rings one at a time. In order, {steps}.", steps=listed(steps)),
    )


def explain_finding(board: Scoreboard, road: Road, coup: int) -> Caption:
    """How to find a numbered coup on the Bead Plate or the Big Road."""
    if road is Road.BEAD_PLATE:
        reason = tr(
            "Each column holds six beads, from the top down. "
            "So this coup is in column {column}, row {row}.",
            **bead_position(coup)._asdict(),
        )
    else:
        reason = tr(
            "Count the rings down each column in turn. "
            "A green slash is a tie, so count it just after its ring."
        )
    return Caption(name_coup(coup, board.outcomes[coup - 1]), reason)


def explain_last_result(board: Scoreboard) -> Caption:
    reason = tr(
        "The last ring of the last streak is the latest win. "
        "If that ring has a green slash, a tie came after it."
    )
    return Caption(name_coup(len(board), board.outcomes[-1]), reason)


def explain_count(board: Scoreboard, winner: Winner) -> Caption:
    count, colour = board.wins[winner], Colour.RED if winner is Winner.BANKER else Colour.BLUE
    if winner is Winner.TIE:
        return Caption(
            tr("There were {count} ties.", count=count),
            tr("Each green slash is one tie. A slash with a number stands for that many ties."),
        )
    return Caption(
        tr("The {side} won {count} coups.", side=winner.label, count=count),
        tr("Each {colour} ring is one win, with or without a slash.", colour=colour.label),
    )


def explain_streak(board: Scoreboard, column: int) -> Caption:
    count = board.big_road.depths[column - 1]
    return Caption(
        tr("The streak in column {column} has {count} wins.", column=column, count=count),
        tr("Count the rings down the column, and on to the right if it turns. Ties do not count."),
    )


def name_sign(road: Road, kind: Winner | Colour) -> str:
    """A mark that a question shows on its own, beside the board."""
    if isinstance(kind, Colour):
        return labelled(road.label, kind.label)
    return tr("Next result: {winner}", winner=kind.label)


def describe_cells(board: Scoreboard, road: Road, most: int) -> str:
    """A road's last columns just as they are drawn, which tells no more than the picture."""
    columns = range(1, max(board.width(road), 1) + 1)[-most:]
    described = (
        tr("Column {column}: {cells}.", column=column, cells=cells)
        for column in columns
        if (cells := _describe_column(board, road, column))
    )
    return joined(*described) or tr("This road has no marks yet.")


def _describe_column(board: Scoreboard, road: Road, column: int) -> str:
    def mark_in(row: int) -> str:
        coup = board.coup_at(road, Position(column, row))
        return _name_mark(board, road, coup) if coup else ""

    runs = ((mark, list(rows)) for mark, rows in groupby(range(1, ROWS + 1), mark_in) if mark)
    return listed(
        tr("rows {rows} {mark}", rows=span(rows), mark=mark)
        if len(rows) > 1
        else tr("row {row} {mark}", row=rows[0], mark=mark)
        for mark, rows in runs
    )


def _name_mark(board: Scoreboard, road: Road, coup: int) -> str:
    if mark := road.lookback and board.mark(road, coup):
        return mark.colour.label
    name = board.outcomes[coup - 1].winner.label
    ring = board.big_road.index_of(coup) if road is Road.BIG_ROAD else None
    ties = 0 if ring is None else board.ties_on(ring)
    return (
        tr_plural("{side} with {count} tie", "{side} with {count} ties", ties, side=name)
        if ties
        else name
    )
