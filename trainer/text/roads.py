"""The roads in words: why each mark is where it is, and what colour."""

from collections.abc import Iterable

from trainer.engine.roads.derived import Colour, RoadMark, Rule
from trainer.engine.roads.grid import ROWS
from trainer.engine.roads.outcome import Outcome
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Pattern, PatternName, Scoreboard
from trainer.engine.sides import Side, Winner
from trainer.i18n import Message, listed, tr, tr_plural
from trainer.text.caption import Caption, joined
from trainer.text.numbers import percent

CHINESE_NAMES = {
    Road.BEAD_PLATE: "珠盤路",
    Road.BIG_ROAD: "大路",
    Road.BIG_EYE_BOY: "大眼仔",
    Road.SMALL_ROAD: "小路",
    Road.COCKROACH_PIG: "曱甴路",
}

PLACINGS = {
    "same-winner": Message("The same hand won again, so the ring goes down the column."),
    "new-winner": Message("The winner changed, so the ring starts the next column."),
    "tie": Message("The coup was a tie, so a green slash is drawn across the latest ring."),
    "same-winner-after-tie": Message(
        "The same hand won before the tie. A tie does not end a streak, so the ring goes down."
    ),
    "new-winner-after-tie": Message(
        "The other hand won before the tie. The winner has changed, so the ring starts a column."
    ),
    "after-opening-ties": Message(
        "Only ties came before this win, so the ring goes in the first cell, under their slash."
    ),
    "turn-at-row-6": Message(
        "The column is full, so the streak turns right. The part that turns is a dragon tail."
    ),
    "turn-when-blocked": Message(
        "The cell below is taken by an earlier streak, so this streak turns right early."
    ),
    "along-tail": Message("This streak has already turned right, so it stays in the same row."),
    "new-winner-after-tail": Message(
        "The winner changed, so the ring goes in the first free cell of the top row. "
        "The tail below makes no difference."
    ),
}
"""Each rule of the Big Road, by name."""

_MARK_REASONS = {
    (Rule.NEW_COLUMN, Colour.RED): Message(
        "Column {column} has just ended, and it is as long as column {compared}. "
        "The shape repeats, so the mark is red."
    ),
    (Rule.NEW_COLUMN, Colour.BLUE): Message(
        "Column {column} has just ended, and it is not the same length as column {compared}. "
        "The shape changes, so the mark is blue."
    ),
    (Rule.REACHES, Colour.RED): Message(
        "Column {column} has a new ring, and column {compared} has a ring in that row too. "
        "The shape repeats, so the mark is red."
    ),
    (Rule.JUST_ENDED, Colour.BLUE): Message(
        "Column {column} has a new ring, but column {compared} stops one row above it. "
        "The shape changes, so the mark is blue."
    ),
    (Rule.LONG_ENDED, Colour.RED): Message(
        "Column {column} has a new ring. Column {compared} has no ring in that row or the one "
        "above. Nothing changed there, so the mark is red."
    ),
}


def colours_mean() -> str:
    return tr(
        "On the three smaller roads, red means that the Big Road's shape repeats and blue means "
        "that it changes. There the colours do not stand for the Banker and the Player."
    )


def roads_predict_nothing() -> str:
    return tr("Roads record the past. They predict nothing.")


def explain_mark(mark: RoadMark) -> Caption:
    """The colour and why it follows, with the rule's code as a footnote."""
    reason = _MARK_REASONS[mark.rule, mark.colour].format(**mark._asdict())
    title = tr("Red.") if mark.colour is Colour.RED else tr("Blue.")
    return Caption(title, tr("{reason} (Rule {rule})", reason=reason, rule=mark.rule))


def explain_coup(board: Scoreboard, road: Road, coup: int) -> Caption:
    """What one coup did to one road, or why it did nothing."""
    if road is Road.BEAD_PLATE:
        reason = tr("Every coup gets a bead, even a tie. The beads fill each column from the top.")
        return Caption(name_coup(coup, board.outcomes[coup - 1]), reason)
    if road is Road.BIG_ROAD:
        return explain_placing(board, coup)
    if mark := board.mark(road, coup):
        return explain_mark(mark)
    if board.outcomes[coup - 1].winner is Winner.TIE:
        return Caption(tr("No mark."), tr("A tie changes no column, so nothing is compared."))
    reason = tr_plural(
        "This road compares a column with the one before it. There are too few columns so far.",
        "This road compares columns that are {count} apart. There are too few columns so far.",
        road.lookback,
    )
    return Caption(tr("No mark."), reason)


def explain_placing(board: Scoreboard, coup: int) -> Caption:
    """Where a coup went on the Big Road, and why."""
    ring, reason = board.big_road.index_of(coup), str(PLACINGS[placing_of(board, coup)])
    if not board.big_road.made_by(coup):
        reason = tr("There is no ring yet, so the tie's green slash waits in the first cell.")
    elif coup == 1:
        reason = tr("This is the first win of the shoe, so the ring starts the first column.")
    if ring is None:
        return Caption(tr("A tie takes no cell."), reason)
    at = board.big_road.true_position(ring)
    if at.row > board.big_road.positions[ring].row:
        return Caption(tr("The tail of column {column}.", column=at.column), reason)
    return Caption(tr("Column {column}, row {row}.", column=at.column, row=at.row), reason)


def name_coup(coup: int, outcome: Outcome) -> str:
    """`The Banker won coup 7 with a natural. The Player had a pair.`"""
    if outcome.winner is Winner.TIE:
        result = Message("Coup {coup} was a tie.")
    elif outcome.natural:
        result = Message("The {side} won coup {coup} with a natural.")
    else:
        result = Message("The {side} won coup {coup}.")
    pairs = (tr("The {side} had a pair.", side=one.label) for one in Side if one in outcome.pairs)
    total = (
        [] if outcome.entered_total is None else [tr("The total was {total}.", total=outcome.total)]
    )
    return joined(result.format(coup=coup, side=outcome.winner.label), *total, *pairs)


def name_pair(side: Side) -> str:
    return tr("Banker pair") if side is Side.BANKER else tr("Player pair")


def name_pattern(pattern: Pattern) -> str:
    if pattern.name is PatternName.STREAK:
        return tr("Streak ×{length}", length=pattern.length)
    return tr("Ping pong ×{length}", length=pattern.length)


def explain_pattern(pattern: Pattern) -> str:
    """With the true chance that it goes on: that side's share of decided coups off a full shoe."""
    # Imported here to keep the odds out of the start-up of a page that only draws roads.
    from trainer.engine.odds.chances import full_shoe_ways

    return tr(
        "{pattern} so far. A {side} win would extend it, but that is no more likely than "
        "on any other coup: {chance}, not counting ties.",
        pattern=name_pattern(pattern),
        side=pattern.kept_by.label,
        chance=percent(full_shoe_ways().share_of_decided(pattern.kept_by), 1),
    )


def explain_asking(board: Scoreboard, side: Side, roads: Iterable[Road]) -> str:
    """Ask the road: `A Banker win would put red on the Big Eye Boy.`"""
    marks = (
        tr("{colour} on the {road}", colour=mark.colour.label, road=road.label)
        if (mark := board.ask(road, side))
        else tr("nothing on the {road}", road=road.label)
        for road in roads
    )
    return tr("A {side} win would put {marks}.", side=side.label, marks=listed(marks))


def describe_wins(board: Scoreboard) -> str:
    wins = {winner.value: board.wins[winner] for winner in Winner}
    return tr("Banker {banker}, Player {player}, Tie {tie}.", **wins)


def describe_road(board: Scoreboard, road: Road, most: int = 8) -> str:
    """A road's text form: its last beads, or its last streaks."""
    if road is Road.BEAD_PLATE:
        latest = [outcome.winner.label for outcome in board.outcomes[-most:]]
    else:
        grid = board.grid(road)
        streaks = [grid.streak(column) for column in range(1, len(grid.depths) + 1)[-most:]]
        latest = [f"{len(streak)} {grid.kinds[streak[0]].label}" for streak in streaks]
    if not latest:
        return tr("This road has no marks yet.")
    return tr("This road ends with: {marks}.", marks=listed(latest))


def placing_of(board: Scoreboard, coup: int | None = None) -> str:
    """The name of the rule that placed a coup on the Big Road: by default, the latest."""
    coup, rings = coup or len(board), board.big_road
    ring = rings.index_of(coup)
    if ring is None:
        return "tie"
    if ring == 0:
        return "after-opening-ties" if coup > 1 else "new-winner"
    before, now = rings.positions[ring - 1 : ring + 1]
    changed = rings.kinds[ring] is not rings.kinds[ring - 1]
    start = rings.positions[ring - rings.true_position(ring - 1).row]
    if before.column != start.column:
        return "new-winner-after-tail" if changed else "along-tail"
    if not changed and now.row == before.row:
        return "turn-at-row-6" if now.row == ROWS else "turn-when-blocked"
    rule = "new-winner" if changed else "same-winner"
    return f"{rule}-after-tie" if rings.coups[ring - 1] < coup - 1 else rule
