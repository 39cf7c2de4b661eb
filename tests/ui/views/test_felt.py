"""The one felt, in each of its layouts."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

from trainer.controllers.spread import Hand, SeatMarks, ShoeLevel, Spread, Tag, spread_of
from trainer.engine.cards import parse_cards
from trainer.engine.dealing.table import DealerTable, Setup, automate
from trainer.engine.house import Collection, HouseRules
from trainer.engine.seats import SEATS, SeatBet, SeatedTable
from trainer.engine.shoe import Shoe
from trainer.engine.sides import Side
from trainer.ui.views.felt import parts
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.geometry import RAIL, Geometry
from trainer.ui.views.felt.layouts import BETTORS_VIEW, DEALERS_VIEW, DEALING_BY_HAND, at_seat
from trainer.ui.views.felt.piles import cut_down
from trainer.ui.views.felt.pointing import Pointer

MARKED = HouseRules(collection=Collection.MARKED)
BET = SeatBet.of(3, "banker", 130)
TABLE = SeatedTable(MARKED, (BET, SeatBet.of(8, "player-pair", 5)))
CARDS = tuple(parse_cards("3H 4C KS 2S"))
LAYOUTS = [BETTORS_VIEW, DEALERS_VIEW, DEALING_BY_HAND, at_seat(3)]


@pytest.fixture
def felt_in(launch, qtbot):
    def show(layout, size=(850, 450)):
        felt = Felt(launch("charts").services, layout)
        qtbot.addWidget(felt)
        felt.resize(*size)
        felt.place(Spread(table=TABLE))
        felt.show()
        return felt

    return show


@pytest.mark.parametrize("height", [130, 160, 200, 300, 500])
def test_the_sums_stay_off_the_rail(height):
    places = Geometry(QRectF(0, 0, 900, height), 2, mirrored=False)
    assert places.under(0).bottom() <= height - RAIL + 1


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_shows_each_thing_that_a_spread_can_hold(felt_in, layout):
    felt, bare = felt_in(layout), Spread(table=TABLE)
    spreads = [
        Spread(),
        bare,
        bare.with_card(0, 0, None),
        bare.with_card(0, 0, CARDS[0]),
        bare._replace(hands=(Hand(Side.PLAYER, CARDS[:3]), Hand(Side.BANKER))),
        bare._replace(hands=(Hand(Side.PLAYER, CARDS), Hand(Side.BANKER))),
        bare._replace(burned=(CARDS[0], None, None)),
        bare._replace(cut_card=True),
        bare._replace(shoe=ShoeLevel(100, 416, 14)),
        bare._replace(table=replace(TABLE, paid={BET: Decimal(130)})),
        bare._replace(table=replace(TABLE, owed={3: Decimal("6.5")})),
        bare._replace(marks=SeatMarks(lit=BET.id)),
        bare._replace(marks=SeatMarks(lit=BET.id, cut=BET.id)),
    ]
    pictures = set()
    for spread in spreads:
        felt.place(spread)
        image = felt.grab().toImage()
        pictures.add(bytes(image.constBits()))
    assert len(pictures) == len(spreads)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("size", [(720, 370), (850, 450), (1190, 560), (1700, 860)])
def test_cards_keep_clear_of_the_bets_and_the_rack(felt_in, layout, size):
    places = felt_in(layout, size).seat_places
    cards = [places.card_rect(hand, index) for hand in (0, 1) for index in range(3)]
    others = [places.stack(SeatBet.of(seat, "player-pair", 5)) for seat in SEATS]
    others += [places.boxes, places.rack, places.shoe, places.discards]
    assert not any(card.intersects(other) for card in cards for other in others)


def a_few_coups(rng, *, seated):
    """Each moment of dealing them, with marks that come and go."""
    shoe = Shoe(rng, MARKED)
    for _ in range(2):
        kinds = ("player", "banker", "tie", "banker-pair")
        bets = [SeatBet.of(seat, rng.choice(kinds), rng.randint(1, 199)) for seat in SEATS]
        for _, table in automate(DealerTable(Setup.of(shoe.deal(), MARKED, bets))):
            bet = rng.choice(bets)
            marks = [
                SeatMarks(lit=bet.id, lit_box=bet.seat),
                SeatMarks(cut=bet.id, tray=bet.chips),
                SeatMarks(tags={bet.id: Tag("Late")}, seat_tags={bet.seat: Tag("Leaving")}),
                SeatMarks(owed_hidden=True),
            ]
            spread = spread_of(table.so_far)._replace(
                shoe=ShoeLevel(rng.randint(20, 400), 416, 14, rng.choice([None, CARDS[0]])),
                cut_card=rng.random() < 0.3,
                banner="" if table.dealt else "No more bets",
            )
            yield spread._replace(table=table.chips, marks=rng.choice(marks)) if seated else spread


def levels_of(widget):
    image = widget.grab().toImage()
    return np.frombuffer(image.constBits(), np.uint8).astype(np.int16)


@pytest.mark.parametrize(
    ("layout", "size", "seated"),
    [
        (BETTORS_VIEW, (850, 450), False),
        (BETTORS_VIEW, (420, 170), False),
        (DEALING_BY_HAND, (1190, 560), True),
        (at_seat(3), (500, 230), True),
    ],
)
def test_a_retouched_picture_is_the_same_as_one_painted_afresh(felt_in, layout, size, seated):
    felt = felt_in(layout, size)
    for spread in a_few_coups(Random(size[0]), seated=seated):
        felt.place(spread)
        retouched = levels_of(felt)
        felt.hide()  # It forgets its picture.
        felt.show()
        # Qt 6.8 rounds blends the other way inside a clip, by up to 2 levels in 255.
        assert abs(retouched - levels_of(felt)).max() <= 2


def test_the_dealers_cards_are_large_in_the_smallest_window(felt_in):
    assert felt_in(DEALING_BY_HAND).places.card_width >= 66


def test_chips_slide_while_the_next_card_is_dealt(felt_in):
    felt, dealt = felt_in(DEALING_BY_HAND), []
    paid = Spread(table=replace(TABLE, paid={BET: Decimal(130)}))
    felt.deal_to(paid, lambda: dealt.append("chips"))
    assert (dealt, len(felt.layer.animations)) == (["chips"], 1)
    felt.deal_to(paid.with_card(0, 0, CARDS[0]), lambda: dealt.append("card"))
    assert len(felt.layer.animations) == 2
    felt.finish()
    assert (dealt, felt.layer.animations) == (["chips", "card"], {})


def test_parts_are_clicked_and_dragged_to_each_other(felt_in):
    felt, done = felt_in(DEALING_BY_HAND), []
    pointer, left = Pointer(felt), Qt.MouseButton.LeftButton
    pointer.clicked.connect(done.append)
    pointer.dropped.connect(lambda *ends: done.append(ends))
    every = [
        parts.ShoePart(),
        parts.HandPart(Side.PLAYER),
        parts.HandPart(Side.BANKER),
        parts.RackPart(Decimal(25)),
        parts.TrayPart(),
        parts.StackPart(BET),
        parts.CommissionPart(3),
        parts.SpotPart(1, 2),
        parts.DiscardsPart(),
    ]
    points = [felt.seat_places.rect_of(part).center().toPoint() for part in every]
    for point in points:
        QTest.mouseClick(felt, left, pos=point)
    assert done == every
    QTest.mousePress(felt, left, pos=points[0])
    QTest.mouseMove(felt, points[2])
    assert len(felt.layer.animations) == 2, "The card, and the ring around the hand."
    QTest.mouseRelease(felt, left, pos=points[2])
    assert (done[-1], felt.layer.animations) == ((every[0], every[2]), {})


def test_a_stack_is_cut_into_fives_of_one_colour():
    assert cut_down([5] * 7 + [25]) == [[25], [5] * 5, [5] * 2]
