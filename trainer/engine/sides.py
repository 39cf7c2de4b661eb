"""The two hands, and the three ways that a coup can end."""

from enum import StrEnum


class Side(StrEnum):
    PLAYER = "player"
    BANKER = "banker"

    @property
    def label(self) -> str:
        return self.value.title()

    @property
    def other(self) -> "Side":
        return Side.BANKER if self is Side.PLAYER else Side.PLAYER


class Winner(StrEnum):
    PLAYER = "player"
    BANKER = "banker"
    TIE = "tie"

    @classmethod
    def of(cls, player_total: int, banker_total: int) -> "Winner":
        if player_total == banker_total:
            return cls.TIE
        return cls.PLAYER if player_total > banker_total else cls.BANKER

    @property
    def label(self) -> str:
        return self.value.title()

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def side(self) -> Side | None:
        return None if self is Winner.TIE else Side(self.value)
