"""What the Table page says between coups, and the short lines of its list of steps."""

from collections.abc import Collection, Sequence
from decimal import Decimal

from trainer.engine.coup import Coup
from trainer.engine.money import format_amount, format_net
from trainer.engine.settlement import Fate, Settlement
from trainer.engine.sides import Side
from trainer.engine.tableau import Action
from trainer.i18n import tr
from trainer.text.bets import describe_net
from trainer.text.calls import call_result
from trainer.text.caption import Caption, joined


def place_your_bets(*reasons: str) -> Caption:
    return Caption(tr("Place your bets, or just deal and watch."), joined(*reasons))


def ready_to_deal(*reasons: str) -> Caption:
    return Caption(tr("Press Deal to watch a coup: one round of play."), joined(*reasons))


def how_to_watch() -> str:
    return tr("Each card is explained as it comes. You can pause, or go step by step, at any time.")


def how_to_call() -> str:
    return tr("The dealer will wait at each decision for you to say draw or stand.")


def new_coup(dealing: Caption) -> Caption:
    """In place of “No more bets”, for someone who has not been offered any."""
    return dealing._replace(title=tr("A coup begins: one round of play."))


def your_call(side: Side) -> Caption:
    return Caption(tr("Does the {side} draw or stand?", side=side.label))


def how_a_call_counts(*, peeked: bool, totals_shown: bool) -> str:
    if peeked:
        return tr("You looked elsewhere during this coup, so this call will not count as known.")
    if totals_shown:
        return tr("You have seen the totals, so this is practice. Calls without them prove a rule.")
    return tr("Add up the cards, as at a real table. If you need help, switch on Totals.")


def player_stands(total: int) -> Caption:
    return Caption(tr("The Player has {total}, so the Player stands.", total=total))


def judge_call(reason: Caption, given: Action, *, right: bool) -> Caption:
    if right:
        verdict = tr("Right.")
    else:
        verdict = tr("You said draw.") if given is Action.DRAW else tr("You said stand.")
    return Caption(joined(verdict, reason.title), reason.reason)


def how_to_bet() -> str:
    return tr("Choose a chip and click a box, or drag the chip there. The chips are for practice.")


def how_to_squeeze() -> str:
    return tr("To squeeze a hand's cards, bet on the Player or the Banker.")


def last_coup(coup: Coup, settled: Sequence[Settlement]) -> str:
    """The result that has just been swept away, and what the learner made of it."""
    result = tr("Last coup: {call}", call=call_result(coup))
    return joined(result, describe_net(settled)) if settled else result


def settled_while_away(net: Decimal) -> str:
    return tr(
        "You left during a coup, so it was played out and your bets were settled. "
        "Your chips changed by {net}.",
        net=format_net(net),
    )


def squeeze_hands(sides: Collection[Side]) -> Caption:
    if len(sides) > 1:
        title = tr("Squeeze each card: bend it slowly to see what it is.")
    elif Side.PLAYER in sides:
        title = tr("You bet on the Player, so you squeeze the Player's cards.")
    else:
        title = tr("You bet on the Banker, so you squeeze the Banker's cards.")
    return Caption(
        title,
        tr(
            "Drag an edge and count the symbols along the long side. None means an ace, 2 or 3. "
            "Two mean 4 or 5, three mean 6 to 8, and four mean 9 or 10. "
            "A frame means a jack, queen or king."
        ),
    )


def paid_in_full(won: Settlement) -> Caption:
    title = tr(
        "The bet of {stake} on {bet} wins {win}.",
        stake=format_amount(won.stake),
        bet=won.bet.name,
        win=format_amount(won.win),
    )
    return Caption(title, tr("This house pays the whole win now, and takes its commission later."))


def commission_marked(amount: Decimal, owed: Decimal) -> Caption:
    return Caption(
        tr("The dealer marks {amount} of commission.", amount=format_amount(amount)),
        tr(
            "You now owe {owed}. It is collected when the shoe ends, or when you leave.",
            owed=format_amount(owed),
        ),
    )


def commission_collected(amount: Decimal) -> Caption:
    return Caption(
        tr("You pay the {amount} of commission that you owe.", amount=format_amount(amount)),
        tr("The dealer collects all marked commission before a new shoe begins."),
    )


def settlement_line(settlement: Settlement, net: Decimal) -> str:
    """`net` is what changed hands, which leaves out any commission that was only marked."""
    bet, amount = settlement.bet.name, format_amount(abs(net))
    if settlement.fate is Fate.PUSHES:
        return tr("Your {bet} bet is returned.", bet=bet)
    if settlement.fate is Fate.WINS:
        return tr("Your {bet} bet wins {amount}.", bet=bet, amount=amount)
    return tr("Your {bet} bet loses {amount}.", bet=bet, amount=amount)
