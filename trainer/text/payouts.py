"""How a dealer reads a stack, and works out its commission and its payout, in words."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from trainer.engine.bets import COMMISSION, SIDE_BETS, Bet, commission_on, limits_of
from trainer.engine.chips import QUARTER, stack_for
from trainer.engine.house import HouseRules, Rounding, Variant
from trainer.engine.money import ZERO, format_amount
from trainer.engine.settlement import Settlement
from trainer.i18n import Message, listed, tr, tr_plural
from trainer.text.caption import Caption, joined
from trainer.text.numbers import percent


def house_sign(house: HouseRules) -> str:
    """What a table must print, because houses differ in it."""
    return joined(*sign_lines(house))


def sign_lines(house: HouseRules) -> list[str]:
    if house.variant is Variant.EZ:
        lines = [tr("EZ rules.")]
    elif house.variant is Variant.NO_COMMISSION:
        lines = [tr("No-commission rules.")]
    else:
        sentence = (
            Message("Mark {rate} commission.")
            if house.marks_commission
            else Message("Commission is {rate}.")
        )
        lines = [sentence.format(rate=percent(COMMISSION, 0))]
        if house.rounding is Rounding.UP_TO_QUARTER:
            lines.append(tr("Round it up to {quarter}.", quarter=QUARTER))
    return [*lines, tr("Tie pays {tie} to 1.", tie=house.tie_pays)]


def limit_lines(house: HouseRules) -> list[str]:
    """A dealer hands back what is outside these, so the sign must give all four."""
    least, most = limits_of(SIDE_BETS[0], house)
    return [
        tr("Bets: {least} to {most}.", least=house.minimum, most=house.maximum),
        tr("Side bets: {least} to {most}.", least=least, most=most),
    ]


def describe_chips(chips: Sequence[Decimal]) -> str:
    """`1 chip of 100, 2 chips of 25`: a stack as it is seen, without its sum."""
    return listed(
        tr_plural("{count} chip of {value}", "{count} chips of {value}", count, value=chip)
        for chip, count in Counter(chips).items()
    )


def explain_stack(chips: Sequence[Decimal]) -> Caption:
    stake = format_amount(sum(chips, ZERO))
    piles = [
        tr_plural(
            "One chip of {value} makes {sum}.",
            "The {count} chips of {value} make {sum}.",
            count,
            value=chip,
            sum=chip * count,
        )
        for chip, count in Counter(chips).items()
    ]
    if len(piles) > 1:
        piles = [tr("Count one colour at a time, from the bottom."), *piles]
    return Caption(tr("The bet is {stake}.", stake=stake), joined(*piles))


def explain_commission_owed(won: Settlement, house: HouseRules) -> Caption:
    title = tr("The commission on a bet of {stake} is {owed}.", **_amounts(won))
    check = tr(
        "To check, take a tenth of {stake}, which is {tenth}, and halve it.",
        stake=format_amount(won.win),
        tenth=format_amount(won.win / 10),
    )
    return Caption(
        title, joined(*commission_by_chip(stack_for(won.win, house)), check, *_rounding(won))
    )


def explain_payout(won: Settlement, house: HouseRules) -> Caption:
    marked = house.marks_commission
    amounts = _amounts(won) | {"paid": format_amount(won.win if marked else won.net)}
    title = tr("A bet of {stake} on {bet} is paid {paid}.", bet=won.bet.name, **amounts)
    assert won.line is not None
    if won.commission and marked:
        reason = tr(
            "This house pays the whole win now, and marks the commission in the seat's box."
        )
    elif won.commission:
        less = tr("So you pay {stake} less {owed}.", **amounts)
        method = tr("Work out the commission one colour at a time.")
        reason = joined(
            method, *commission_by_chip(stack_for(won.win, house)), *_rounding(won), less
        )
    elif won.line.pays == 1 and not won.line.condition:
        reason = tr("This bet pays even money, so the payout matches the stack.")
    else:
        sentence = (
            Message("This bet pays {pays} to 1 {condition}, and {stake} × {pays} is {paid}.")
            if won.line.condition
            else Message("This bet pays {pays} to 1, and {stake} × {pays} is {paid}.")
        )
        reason = sentence.format(pays=won.line.pays, condition=won.line.condition, **amounts)
    return Caption(title, reason)


def explain_change(seat: int, owed: Decimal, given: Decimal) -> Caption:
    amounts = {"owed": format_amount(owed), "change": format_amount(given - owed)}
    return Caption(
        tr("Seat {seat} owes {owed}, so the change is {change}.", seat=seat, **amounts),
        tr(
            "The markers in the box add up to {owed}, and {given} less {owed} is {change}.",
            given=format_amount(given),
            **amounts,
        ),
    )


def explain_mispayment(won: Settlement, paid: Decimal, house: HouseRules) -> Caption:
    right = explain_payout(won, house)
    return Caption(tr("The payout of {paid} is wrong.", paid=format_amount(paid)), str(right))


def explain_sound_payout(won: Settlement, house: HouseRules) -> Caption:
    right = explain_payout(won, house)
    within = tr("The bet is within the limit of {most}.", most=limits_of(won.bet, house).most)
    return Caption(tr("There is no error."), f"{right.title} {within}")


def explain_over_limit(bet: Bet, stake: Decimal, house: HouseRules) -> Caption:
    return Caption(
        tr("The bet of {stake} is over the limit.", stake=format_amount(stake)),
        tr(
            "This table takes at most {most} on {bet}. Check each bet before you deal. "
            "If you see the mistake only afterwards, stop and call the supervisor.",
            most=limits_of(bet, house).most,
            bet=bet.name,
        ),
    )


def commission_by_chip(chips: Sequence[Decimal]) -> list[str]:
    """A sentence for each colour in a stack."""
    return [
        tr_plural(
            "On {count} chip of {value}, it is {owed}.",
            "On {count} chips of {value}, it is {owed}.",
            count,
            value=chip,
            owed=format_amount(commission_on(chip * count)),
        )
        for chip, count in Counter(chips).items()
    ]


def _amounts(won: Settlement) -> dict[str, str]:
    return {"stake": format_amount(won.stake), "owed": format_amount(won.commission)}


def _rounding(won: Settlement) -> list[str]:
    exact, owed = format_amount(commission_on(won.win)), format_amount(won.commission)
    sentence = Message("That comes to {exact}, which this house rounds up to {owed}.")
    return [] if exact == owed else [sentence.format(exact=exact, owed=owed)]
