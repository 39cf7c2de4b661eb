from trainer.controllers import timing
from trainer.controllers.spread import Hand, Spread, motions, spread_of
from trainer.controllers.table_script import example
from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.engine.sides import Side

COUP = play(parse_cards("3H 4C KS 2S 6D AH"))


def test_cards_slide_and_turn_in_dealing_order():
    moves = list(motions(Spread(), spread_of(COUP)))
    assert [each.turns for each in moves] == [False, True] * 6
    assert [each.place for each in moves[::2]] == [
        (0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2)
    ]  # fmt: skip


def test_cards_that_leave_the_shoe_face_up_are_not_turned():
    end = spread_of(COUP).with_card(1, 2, None)
    moves = list(motions(Spread(), end, face_up=True))
    assert [(each.turns, each.shows) for each in moves] == [(False, True)] * 5 + [(False, False)]


def test_a_total_needs_its_first_cards_face_up():
    card = COUP.cards[0]
    hands = [(), (None,), (card, None), (None, None, card)]
    assert [Hand(Side.PLAYER, cards).total for cards in hands] == [None, None, 3, None]


def test_the_sum_is_worked_from_the_turned_cards_alone():
    nine, four, three, king = parse_cards("9H 4S 3D KC")
    hands = [(nine,), (nine, None), (king, four), (nine, four, None), (nine, four, three)]
    assert [Hand(Side.PLAYER, cards).working for cards in hands] == [
        "", "", "0 + 4 = 4", "9 + 4 = 13 → 3", "9 + 4 + 3 = 16 → 6"
    ]  # fmt: skip


def test_a_caption_is_given_time_to_be_read_at_240_words_a_minute():
    for beat in example(COUP):
        assert timing.reading_time(beat.caption) > len(str(beat.caption).split()) / 240 * 60_000
