"""The steps of a coup of an older game in words, told to the learner in their seat."""

from trainer.engine.cards import Card
from trainer.engine.older.games import DecisionContext, Game, Seat
from trainer.engine.older.older_coup import (
    Choosing,
    Dealt,
    Moved,
    NaturalsShown,
    OlderCoup,
    Showdown,
)
from trainer.engine.sides import Winner
from trainer.engine.tableau import OPEN_TOTALS, Action
from trainer.i18n import Message, tr
from trainer.text.caption import Caption, joined
from trainer.text.cards import a_card, explain_third_card
from trainer.text.older import banker_rule, player_rule, situation

_SUBJECTS = {
    Seat.PLAYER: Message("The Player"),
    Seat.FIRST: Message("The first hand"),
    Seat.SECOND: Message("The second hand"),
    Seat.BANKER: Message("The Banker"),
}


def caption(seen: OlderCoup, you: Seat) -> Caption:
    """Explain the latest step, knowing only what this seat has seen up to it."""
    match seen.last_step:
        case NaturalsShown():
            return _naturals(seen, you)
        case Choosing(context):
            title = tr("Draw or stand on {situation}?", situation=situation(context))
            return Caption(title, _rule(seen.game, you))
        case Moved(_, action, DecisionContext() as context):
            return _own_move(seen.game, context, action)
        case Moved(seat, action):
            return _hidden_move(seen, seat, action)
        case Dealt(seat, Card() as card, face_up=True):
            return _third_card(seen, seat, card, you)
        case Showdown():
            return _showdown(seen, you)
    return Caption(_your_seat(you), tr("You see only your own two cards."))


def introduce(game: Game, you: Seat) -> Caption:
    return Caption(_your_seat(you), joined(player_rule(), banker_rule(game)))


def _your_seat(you: Seat) -> str:
    return {
        Seat.PLAYER: tr("You have the Player's hand."),
        Seat.FIRST: tr("You have the first hand."),
        Seat.SECOND: tr("You have the second hand."),
        Seat.BANKER: tr("You hold the bank."),
    }[you]


def _rule(game: Game, seat: Seat) -> str:
    return banker_rule(game) if seat is Seat.BANKER else player_rule()


def _naturals(seen: OlderCoup, you: Seat) -> Caption:
    if not seen.naturals:
        return Caption(tr("Nobody has a natural 8 or 9. You have {total}.", total=seen.total(you)))
    yours, theirs = (
        Message("You show a natural {total}."),
        Message("{hand} shows a natural {total}."),
    )
    shown = (
        (yours if seat is you else theirs).format(hand=_SUBJECTS[seat], total=seen.total(seat))
        for seat in seen.naturals
    )
    reason = (
        tr("A two-card total of 8 or 9 is called a natural. It stops play, so nobody draws.")
        if seen.stopped_by_naturals
        else tr("That hand wins at once, and the other plays on.")
    )
    if len(seen.naturals) > 1:
        return Caption(tr("More than one hand has a natural."), joined(*shown, reason))
    return Caption(joined(*shown), reason)


def _own_move(game: Game, context: DecisionContext, action: Action) -> Caption:
    title = {
        (Action.DRAW, True): Message("You must draw on {situation}."),
        (Action.STAND, True): Message("You must stand on {situation}."),
        (Action.DRAW, False): Message("You draw on {situation}."),
        (Action.STAND, False): Message("You stand on {situation}."),
    }[action, game.forced_move(context) is not None]
    return Caption(title.format(situation=situation(context)), _rule(game, context.seat))


def _hidden_move(seen: OlderCoup, seat: Seat, action: Action) -> Caption:
    """Called forced only if it would be on every total, so that the caption gives none away."""
    visible = seen.visible_to(seat)
    forced = all(
        seen.game.forced_move(DecisionContext(seat, total, visible)) for total in OPEN_TOTALS
    )
    title = {
        (Action.DRAW, True): Message("{hand} must draw."),
        (Action.STAND, True): Message("{hand} must stand."),
        (Action.DRAW, False): Message("{hand} draws."),
        (Action.STAND, False): Message("{hand} stands."),
    }[action, forced]
    return Caption(title.format(hand=_SUBJECTS[seat]), _rule(seen.game, seat))


def _third_card(seen: OlderCoup, seat: Seat, card: Card, you: Seat) -> Caption:
    if seat is not you:
        title = tr("{hand} gets {card}, face up.", hand=_SUBJECTS[seat], card=a_card(card))
        return Caption(title, tr("That card is worth 0.") if card.value == 0 else "")
    before, after = seen.first(len(seen.steps) - 1).total(you), seen.total(you)
    title = tr("You get {card} and now have {total}.", card=a_card(card), total=after)
    return Caption(title, explain_third_card(before, card, after))


def _showdown(coup: OlderCoup, you: Seat) -> Caption:
    revealed = [
        _revealed(coup.game, move.context, move.action)
        for move in coup.moves
        if move.context and move.seat is not you
    ]
    if coup.game is not Game.BANQUE:
        return Caption(_your_result(coup, Seat.PLAYER, you), joined(*revealed, _bank(coup, you)))
    if you is not Seat.BANKER:
        others = [_result(coup, seat) for seat in coup.game.players if seat is not you]
        return Caption(_your_result(coup, you, you), joined(*others, *revealed))
    title = {
        2: tr("You beat both hands."),
        1: tr("You win one stake."),
        0: tr("You break even."),
        -1: tr("You lose one stake."),
        -2: tr("You lose to both hands."),
    }[coup.gain(you)]
    results = (_result(coup, seat) for seat in coup.game.players)
    return Caption(title, joined(*results, *revealed))


def _revealed(game: Game, context: DecisionContext, action: Action) -> str:
    sentence = {
        (Action.DRAW, True): Message("{hand} had to draw on {total}."),
        (Action.STAND, True): Message("{hand} had to stand on {total}."),
        (Action.DRAW, False): Message("{hand} chose to draw on {total}."),
        (Action.STAND, False): Message("{hand} chose to stand on {total}."),
    }[action, game.forced_move(context) is not None]
    return sentence.format(hand=_SUBJECTS[context.seat], total=context.total)


def _your_result(coup: OlderCoup, player: Seat, you: Seat) -> str:
    winner = coup.winner(player)
    if winner is Winner.TIE:
        sentence = Message("It is a tie at {high}.")
    elif winner.side is not you.side:
        sentence = Message("You lose, {low} to {high}.")
    elif you in coup.naturals:
        sentence = Message("You win with a natural {yours}.")
    else:
        sentence = Message("You win, {high} over {low}.")
    low, high = sorted((coup.total(player), coup.total(Seat.BANKER)))
    return sentence.format(low=low, high=high, yours=coup.total(you))


def _result(coup: OlderCoup, player: Seat) -> str:
    winner = coup.winner(player)
    if winner is Winner.TIE:
        sentence = Message("{hand} ties at {total}.")
    elif winner is Winner.BANKER:
        sentence = Message("{hand} loses, {total} to {banker}.")
    elif player in coup.naturals:
        sentence = Message("{hand} wins with a natural {total}.")
    else:
        sentence = Message("{hand} wins, {total} over {banker}.")
    return sentence.format(
        hand=_SUBJECTS[player], total=coup.total(player), banker=coup.total(Seat.BANKER)
    )


def _bank(coup: OlderCoup, you: Seat) -> str:
    if you is Seat.BANKER:
        return (
            tr("The bank passes to the computer.") if coup.bank_passes else tr("You keep the bank.")
        )
    return tr("The bank passes to you.") if coup.bank_passes else tr("The computer keeps the bank.")
