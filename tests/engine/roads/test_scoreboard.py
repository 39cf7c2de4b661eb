import pytest

from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.engine.roads.outcome import WORKED_SHOE, Outcome, ResultsError, parse_results
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Pattern, PatternName, Scoreboard
from trainer.engine.sides import Side, Winner


def board(results):
    return Scoreboard(parse_results(results))


def marks(board, road):
    return "".join(board.derived[road].kinds)


def picture(results):
    grid = board(results).big_road

    def letter(position):
        index = grid.index_at(position)
        return "." if index is None else grid.kinds[index].name[0]

    columns = range(1, grid.width + 1)
    return " ".join("".join(letter((column, row)) for column in columns) for row in range(1, 7))


@pytest.mark.parametrize(
    ("results", "rows"),
    [
        ("B" * 7 + "P", "BP B. B. B. B. BB"),
        ("B" * 7 + "P" * 8, "BP... BP... BP... BP... BPPPP BB..."),
        ("B" * 8 + "P" * 7 + "B" * 7, "BPB... BPB... BPB... BPBBBB BPPP.. BBB..."),
    ],
)
def test_dragon_tails(results, rows):
    assert picture(results) == rows


def test_a_tail_in_the_top_row_pushes_the_next_streak_right():
    results = "".join(letter * 12 for letter in "BPBPB") + "PPP" + "B"
    assert picture(results).split()[0].startswith("BPBPBPPPB.")


@pytest.mark.parametrize(
    ("results", "expected"),
    [("BP", ""), ("BPP", "B"), ("BPB", "R"), ("BBPB", "B"), ("BPPP", "BR"), ("BBPPP", "RB")],
)
def test_big_eye_boy_compares_with_the_first_column(results, expected):
    assert marks(board(results), Road.BIG_EYE_BOY) == expected


def test_derived_roads_read_true_depths_not_the_bent_grid():
    assert marks(board("B" * 8 + "P" * 10), Road.BIG_EYE_BOY) == "R" * 7 + "BR"


def test_ties_take_no_cell_and_hide_no_change():
    assert board("BTP").big_road.depths == [1, 1]
    tied = board("TTBTBPTTT")
    assert [tied.ties_on(ring) for ring in range(3)] == [3, 0, 3]
    assert [tied.position(Road.BIG_ROAD, coup) for coup in (1, 4, 9)] == [(1, 1), (1, 1), (2, 1)]
    assert board("TT").coup_at(Road.BIG_ROAD, tied.big_road.positions[0]) == 2


def test_the_worked_shoe():
    worked = Scoreboard(WORKED_SHOE)
    assert worked.wins == {Winner.BANKER: 12, Winner.PLAYER: 8, Winner.TIE: 1}
    assert worked.big_road.depths == [2, 2, 3, 2, 2, 1, 2, 2, 1, 1, 2]
    assert worked.position(Road.BIG_ROAD, 19) == (10, 1)
    assert worked.position(Road.BEAD_PLATE, 19) == (4, 1)
    assert [worked.mark(Road.BIG_EYE_BOY, coup)[:2] for coup in (4, 5, 6, 7)] == [
        ("R", "2A"),
        ("R", "1"),
        ("R", "2A"),
        ("B", "2B"),
    ]
    assert worked.mark(Road.SMALL_ROAD, 7)[:2] == ("B", "2B")
    assert [worked.mark(road, 19) for road in worked.derived] == [None] * 6
    assert worked.derived[Road.BIG_EYE_BOY].coups[0] == 4
    assert worked.derived[Road.SMALL_ROAD].coups[0] == 6


@pytest.mark.parametrize(
    ("road", "expected", "last", "if_banker", "pattern"),
    [
        (
            Road.BIG_EYE_BOY,
            "RRRBBRBRRBBBRRBRB",
            ("B", "2B", 10),
            ("R", "2C"),
            Pattern(PatternName.PING_PONG, 4, Side.BANKER),
        ),
        (
            Road.SMALL_ROAD,
            "RBBRRRBBRRBBBBB",
            ("B", "2B", 9),
            ("R", "2C"),
            Pattern(PatternName.STREAK, 5, Side.PLAYER),
        ),
        (Road.COCKROACH_PIG, "RRRRBRRRRRBR", ("R", "2A", 8), ("B", "2B"), None),
    ],
)
def test_the_worked_shoes_derived_roads(road, expected, last, if_banker, pattern):
    worked = Scoreboard(WORKED_SHOE)
    mark = worked.mark(road, 21)
    assert marks(worked, road) == expected
    assert (mark.colour, mark.rule, mark.compared) == last
    assert worked.ask(road, Side.BANKER)[:2] == if_banker
    assert worked.pattern(road) == pattern


@pytest.mark.parametrize(
    ("results", "pattern"),
    [
        ("BBB", None),
        ("PBBTBB", Pattern(PatternName.STREAK, 4, Side.BANKER)),
        ("BBPBPB", Pattern(PatternName.PING_PONG, 5, Side.PLAYER)),
        ("BPBPP", None),
    ],
)
def test_big_road_patterns(results, pattern):
    assert board(results).pattern(Road.BIG_ROAD) == pattern


def test_an_outcome_keeps_what_a_board_shows_and_the_cards():
    cards = parse_cards("4H KS 4D 2C")
    assert Outcome.of(play(cards)) == Outcome(Winner.PLAYER, {Side.PLAYER}, True, cards)


def test_plain_results_name_a_wrong_letter():
    assert parse_results("b P\nt") == parse_results("BPT")
    with pytest.raises(ResultsError, match="Character 3, 'X'"):
        parse_results("BPX")
