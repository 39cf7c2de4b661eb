"""Model dealers who know the game by themselves, and see only what the desk shows."""

from decimal import Decimal

from tests.benchmarks.dealer_desk import DealerDesk

DRAWS_AGAINST = {3: "012345679", 4: "234567", 5: "4567", 6: "67", 7: ""}


def value(card):
    return "A23456789".find(card[0]) + 1


def total(hand):
    return sum(map(value, hand)) % 10


class Dealer:
    """Deals correctly. Each trainee gets one of these methods wrong."""

    def sit(self, seed, rules="standard", **terms):
        self.desk, self.rules, self.coup = DealerDesk(seed, rules, **terms), rules, 0
        while not self.desk.over:
            self.deal()
            self.settle()
            self.finish()
            self.coup += 1
        return self.desk.result

    def total(self, side):
        return total(self.desk.hands[side])

    def call(self, side):
        self.desk.do("total", side, self.total(side))

    def draw(self, side):
        self.desk.do("card", side)
        self.call(side)

    def is_natural(self):
        return max(self.total("player"), self.total("banker")) >= 8

    def player_draws(self):
        return self.total("player") <= 5

    def banker_draws(self, banker, third):
        if third is None:
            return banker <= 5
        return banker <= 2 or str(third) in DRAWS_AGAINST.get(banker, "")

    def deal(self):
        self.desk.do("close")
        for side in ("player", "banker") * 2:
            self.desk.do("card", side)
        self.call("player")
        self.call("banker")
        if not self.is_natural():
            if self.player_draws():
                self.draw("player")
            third = [*map(value, self.desk.hands["player"][2:]), None][0]
            if self.banker_draws(self.total("banker"), third):
                self.draw("banker")
        self.desk.do("result", self.winner())

    def winner(self):
        player, banker = self.total("player"), self.total("banker")
        return "tie" if player == banker else "player" if player > banker else "banker"

    def odds(self, bet):
        """So many to 1, 0 for a push, or None for a loss."""
        winner, hands = self.winner(), self.desk.hands
        if bet.endswith("-pair"):
            first, second, *_ = hands[bet.removesuffix("-pair")]
            return 11 if first[0] == second[0] else None
        if bet != winner:
            return 0 if winner == "tie" else None
        if bet != "banker":
            return 8 if bet == "tie" else 1
        if self.rules == "no-commission":
            return Decimal("0.5") if self.total(bet) == 6 else 1
        if self.rules == "ez":
            return 0 if (self.total(bet), len(hands[bet])) == (7, 3) else 1
        return Decimal("0.95")

    def payout(self, bet, stake):
        return stake * self.odds(bet)

    def settle(self):
        for seat, bet, _ in self.desk.bets:
            if self.odds(bet) is None:
                self.desk.do("take", seat, bet)
        for seat, bet, stake in self.desk.bets:
            if self.odds(bet):
                self.desk.do("pay", seat, bet, self.payout(bet, stake))

    def finish(self):
        self.desk.do("clear")
