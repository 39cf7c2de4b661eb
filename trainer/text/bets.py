"""Pay tables and settlements in words. Every number is read from the pay tables."""

from collections.abc import Sequence

from trainer.engine.bets import COMMISSION, Bet, PayLine
from trainer.engine.money import ZERO, format_amount
from trainer.engine.settlement import Fate, Settlement
from trainer.i18n import Message, clauses, tr
from trainer.text.caption import Caption
from trainer.text.numbers import percent

_ORDER = {
    Fate.LOSES: Message("The dealer takes every losing bet before paying any winner."),
    Fate.WINS: Message("The dealer pays the winning bets once the losing bets have been taken."),
    Fate.PUSHES: Message(
        "A bet that neither wins nor loses is called a push. You may move it before the next coup."
    ),
}


def short_payout(bet: Bet) -> str:
    """For a box on the layout: `8 to 1`, `0.95 to 1`, `up to 20 to 1`."""
    pays = sorted({_after_commission(line) for line in bet.lines if line.pays})
    if len(pays) == 1:
        return tr("{pays:g} to 1", pays=pays[0])
    return tr("up to {most:g} to 1", most=pays[-1])


def payout(bet: Bet) -> str:
    """The whole pay table: `12 to 1 with two cards; 20 to 1 with three cards`."""
    return clauses(map(describe_line, in_reading_order(bet)))


def in_reading_order(bet: Bet) -> list[PayLine]:
    """The usual win, then the special ones, then the pushes."""
    return sorted(bet.lines, key=lambda line: (not line.pays, bool(line.condition)))


def explain_bet(bet: Bet) -> Caption:
    title = tr("The {bet} bet pays {payout}.", bet=bet.name, payout=payout(bet))
    return Caption(title, explain_win(bet))


def explain_win(bet: Bet) -> str:
    """Alone, "The Banker wins." would read as the result of a coup."""
    event = str(bet.wins_when)
    return tr("It wins when {event}", event=event[0].lower() + event[1:])


def explain_settlement(settlement: Settlement) -> str:
    """`The bet of 20 on Banker wins 20, less 1 commission, so it is paid 19.`"""
    line = settlement.line
    if line is None:
        sentence = Message("The bet of {stake} on {bet} loses.")
    elif settlement.fate is Fate.PUSHES:
        sentence = (
            Message("The bet of {stake} on {bet} neither wins nor loses {condition}, and stays.")
            if settlement.stays
            else Message("The bet of {stake} on {bet} neither wins nor loses {condition}.")
        )
    elif line.commission:
        sentence = Message(
            "The bet of {stake} on {bet} wins {win}, less a commission of {commission},"
            " so it is paid {net}."
        )
    elif line.pays == 1:
        sentence = Message("The bet of {stake} on {bet} wins {win}.")
    else:
        sentence = Message("The bet of {stake} on {bet} pays {line}, so it wins {win}.")
    return sentence.format(
        bet=settlement.bet.name,
        line=line and describe_line(line),
        condition=line and line.condition,
        stake=format_amount(settlement.stake),
        win=format_amount(settlement.win),
        commission=format_amount(settlement.commission),
        net=format_amount(settlement.net),
    )


def explain_settling(settlement: Settlement) -> Caption:
    """What happens to a bet, and at what point the dealer does it."""
    return Caption(explain_settlement(settlement), str(_ORDER[settlement.fate]))


def describe_net(settlements: Sequence[Settlement]) -> str:
    """The coup's gain or loss."""
    net = sum((each.net for each in settlements), ZERO)
    title = (
        Message("You win {net}.")
        if net > 0
        else Message("You lose {net}.")
        if net < 0
        else Message("You break even.")
    )
    return title.format(net=format_amount(abs(net)))


def describe_line(line: PayLine) -> str:
    """One line of a pay table: `12 to 1 with two cards`."""
    if not line.pays:
        return tr("the stake is returned {condition}", condition=line.condition)
    if line.commission:
        rate = percent(COMMISSION, 0)
        return tr("{pays} to 1, less {rate} commission", pays=line.pays, rate=rate)
    if line.condition:
        return tr("{pays} to 1 {condition}", pays=line.pays, condition=line.condition)
    return tr("{pays} to 1", pays=line.pays)


def _after_commission(line: PayLine) -> float:
    return float(line.pays * (1 - COMMISSION) if line.commission else line.pays)
