"""A coup of an older game, laid out on the felt."""

from trainer.controllers.spread import Hand, Spread
from trainer.engine.older.games import Seat
from trainer.engine.older.older_coup import Choosing, Dealt, Moved, OlderCoup
from trainer.engine.sides import Winner
from trainer.i18n import tr


def spread_seen(seen: OlderCoup, you: Seat) -> Spread:
    """Give it a coup from `seen_by`: every card that it holds is shown."""
    turn = _whose_turn(seen)
    return Spread(
        tuple(
            Hand(
                seat.side,
                seen.hand(seat),
                name=tr("{name} (you)", name=_name(seat)) if seat is you else _name(seat),
                active=seat is turn,
                third_ringed=seat is not Seat.BANKER and turn is Seat.BANKER,
                verdict=_verdict(seen, seat),
            )
            for seat in seen.game.seats
        )
    )


def _name(seat: Seat) -> str:
    return {Seat.FIRST: tr("First"), Seat.SECOND: tr("Second")}.get(seat, seat.side.label)


def _whose_turn(seen: OlderCoup) -> Seat | None:
    match seen.last_step:
        case Choosing(context):
            return context.seat
        case Moved(seat) | Dealt(seat, face_up=True):
            return seat
    return None


def _verdict(seen: OlderCoup, seat: Seat) -> str:
    if not seen.finished:
        return tr("Natural") if seat in seen.naturals else ""
    if seat is Seat.BANKER:
        return tr("Wins") if seen.gain(seat) > 0 else ""
    return {Winner.PLAYER: tr("Wins"), Winner.TIE: tr("Tie"), Winner.BANKER: ""}[seen.winner(seat)]
