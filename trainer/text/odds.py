"""Chances and costs in words. Every number in these sentences is counted, never stored."""

from decimal import Decimal
from enum import Enum
from fractions import Fraction

from trainer.engine.bets import COMMISSION
from trainer.engine.house import HouseRules, Variant
from trainer.engine.money import format_amount
from trainer.engine.odds.chances import CellOdds, Ways
from trainer.engine.odds.edges import BetOdds, Odds
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import Action
from trainer.i18n import Message, tr, tr_plural
from trainer.text.caption import Caption, joined
from trainer.text.numbers import percent

QUOTED_STAKE = 100
"""The stake on which a cost is quoted, as a figure to remember."""

_RULES = {
    Variant.STANDARD: Message("standard rules"),
    Variant.NO_COMMISSION: Message("no-commission rules"),
    Variant.EZ: Message("EZ rules"),
}


class CostBand(Enum):
    """How costly a bet is, in a word."""

    GAINS = Message("Gains")
    LOW = Message("Low cost")
    HIGH = Message("Costly")
    VERY_HIGH = Message("Very costly")

    @classmethod
    def of(cls, odds: BetOdds) -> "CostBand":
        """From a full shoe, only the bets on a hand are low in cost."""
        if odds.edge < 0:
            return cls.GAINS
        cost = quoted_cost(odds)
        return cls.LOW if cost < 2 else cls.HIGH if cost < 5 else cls.VERY_HIGH


_VERDICTS = {
    CostBand.GAINS: Message("From these cards, {bet} favours the bettor."),
    CostBand.LOW: Message("{bet} is a low-cost bet."),
    CostBand.HIGH: Message("{bet} is a costly bet."),
    CostBand.VERY_HIGH: Message("{bet} is a very costly bet."),
}


def variant_names() -> dict[Variant, str]:
    return dict(zip(Variant, (tr("Standard"), tr("No commission"), tr("EZ")), strict=True))


def describe_house(house: HouseRules) -> str:
    """The rules that the odds depend on: `8 decks, standard rules, Tie pays 8 to 1`."""
    return tr_plural(
        "{count} deck, {rules}, Tie pays {tie} to 1",
        "{count} decks, {rules}, Tie pays {tie} to 1",
        house.decks,
        rules=_RULES[house.variant],
        tie=house.tie_pays,
    )


def explain_edge() -> str:
    return tr("The edge is the share of each stake that the casino keeps, on average.")


def quoted_cost(odds: BetOdds) -> float:
    """The mean loss on `QUOTED_STAKE`."""
    return float(odds.edge * QUOTED_STAKE)


def explain_cost(odds: BetOdds) -> Caption:
    title = tr(
        "On average, the {bet} bet loses about {cost:.1f} of every {stake} staked.",
        bet=odds.bet.name,
        cost=quoted_cost(odds),
        stake=QUOTED_STAKE,
    )
    reason = (
        Message(
            "The bet wins {wins} of coups, and those wins do not make up for the losses."
            " The casino keeps the difference, {edge}, which is called the house edge."
        )
        if odds.win
        else Message("The bet can never win from this shoe, so every stake is lost.")
    )
    return Caption(title, reason.format(wins=percent(odds.win), edge=percent(odds.edge)))


def judge_bet(odds: Odds, bet_id: str) -> Caption:
    """Whether a bet is costly, and how it compares with the cheaper of the two hands."""
    bet = odds.bets[bet_id]
    hand = min((odds.bets[side] for side in Side), key=quoted_cost)
    band, times = CostBand.of(bet), float(bet.edge / hand.edge) if hand.edge > 0 else 0
    if band is CostBand.GAINS:
        reason = Message("On average it gains {cost:.2f} on every {stake} staked.")
    elif band is CostBand.LOW:
        reason = Message("Even so, on average it loses {cost:.2f} of every {stake} staked.")
    elif times < 2:
        reason = Message("On average it loses {cost:.2f} of every {stake} staked.")
    else:
        reason = Message(
            "On average it loses {cost:.2f} of every {stake} staked, which is about {times} times"
            " as much as {hand}."
        )
    rounded = f"{times:.0f}" if times > 5 else f"{times:.1f}"
    return Caption(
        _VERDICTS[band].format(bet=bet.bet.name),
        reason.format(
            cost=abs(quoted_cost(bet)),
            stake=QUOTED_STAKE,
            times=rounded,
            hand=hand.bet.name,
        ),
    )


def explain_cheaper(cheaper: BetOdds, dearer: BetOdds, *, names_worse: bool = False) -> Caption:
    names = {"cheaper": cheaper.bet.name, "dearer": dearer.bet.name}
    reason = tr(
        "Of every {stake} staked, {cheaper} loses {less:.2f} on average and {dearer} loses"
        " {more:.2f}. A bet's cost depends both on how often it wins and on what it pays.",
        stake=QUOTED_STAKE,
        less=quoted_cost(cheaper),
        more=quoted_cost(dearer),
        **names,
    )
    title = (
        Message("The {dearer} bet is worse than the {cheaper} bet.")
        if names_worse
        else Message("The {cheaper} bet costs less than the {dearer} bet.")
    )
    return Caption(title.format(**names), reason)


def explain_commission(odds: Odds) -> Caption:
    """Why a Banker bet is not simply paid 1 to 1, worked with this shoe's numbers."""
    banker, player = odds.ways.chance(Winner.BANKER), odds.ways.chance(Winner.PLAYER)
    lead, edge = banker - player, odds.bets[Side.BANKER].edge
    even_money = (
        Message(
            "The Banker acts last, and so wins {banker} of coups, while the Player wins"
            " {player}. Paid 1 to 1, a Banker bet would gain {lead} of each stake."
        )
        if lead > 0
        else Message(
            "The Banker usually wins more often, but from these cards the Banker wins {banker} of"
            " coups and the Player wins {player}. Paid 1 to 1, a Banker bet would lose {lead}."
        )
    )
    title, remedy = {
        Variant.STANDARD: (
            tr("Why a Banker bet pays commission"),
            Message("The casino keeps {commission} of each win, which takes away {taken}."),
        ),
        Variant.NO_COMMISSION: (
            tr("Why a Banker win on 6 pays half"),
            Message("In place of commission, a win on 6 is paid half, which takes away {taken}."),
        ),
        Variant.EZ: (
            tr("Why a Banker win on a three-card 7 is not paid"),
            Message(
                "In place of commission, a win on a three-card 7 only returns the stake,"
                " which takes away {taken}."
            ),
        ),
    }[odds.house.variant]
    outcome = (
        Message("That leaves the casino an edge of {edge}.")
        if edge >= 0
        else Message("From these cards, that still leaves the bettor {edge} ahead.")
    )
    values = {
        "banker": percent(banker, 3),
        "player": percent(player, 3),
        "lead": percent(abs(lead), 3),
        "commission": percent(COMMISSION, 0),
        "taken": percent(lead + edge, 3),
        "edge": percent(abs(edge), 3),
    }
    reason = joined(*(sentence.format(**values) for sentence in (even_money, remedy, outcome)))
    return Caption(title, reason)


def explain_hourly_cost(odds: Odds, bet_id: str, stake: Decimal, pace: int) -> Caption:
    """What one bet on every coup costs in an hour, on average."""
    bet = odds.bets[bet_id]
    cost = bet.cost(stake, odds.house.rounding)
    title = (
        Message("This bet costs {cost:.2f} an hour.")
        if cost >= 0
        else Message("This bet gains {cost:.2f} an hour.")
    )
    reason = tr(
        "That is the average for {pace} bets of {stake} on {bet}, at an edge of {edge}.",
        bet=bet.bet.name,
        stake=format_amount(stake),
        pace=pace,
        edge=percent(cost / Fraction(stake), 4),
    )
    if cost != bet.cost(stake):
        reason += " " + tr("That edge includes rounding the commission up.")
    return Caption(title.format(cost=float(abs(cost) * pace)), reason)


def explain_cell_odds(odds: CellOdds) -> str:
    """How often a Banker cell arises, and how the Banker fares on drawing and on standing."""
    sentences = [
        tr("This comes up about once in {coups} coups.", coups=round(1 / odds.frequency)),
        _wins_and_losses(
            Message("By drawing, the Banker would win {wins} of those coups and lose {loses}."),
            odds.drawing,
        ),
        _wins_and_losses(
            Message("By standing, the Banker would win {wins} and lose {loses}."), odds.standing
        ),
    ]
    if odds.better is not odds.cell.action:
        sentences.append(
            tr("Drawing would do a little better here, but the rule is fixed.")
            if odds.better is Action.DRAW
            else tr("Standing would do a little better here, but the rule is fixed.")
        )
    return joined(*sentences)


def _wins_and_losses(sentence: Message, ways: Ways) -> str:
    wins, loses = (percent(ways.chance(winner), 1) for winner in (Winner.BANKER, Winner.PLAYER))
    return sentence.format(wins=wins, loses=loses)
