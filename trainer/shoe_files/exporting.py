"""A shoe as text or CSV. Both are read back with their pairs, naturals and totals."""

from collections.abc import Sequence

from trainer.engine.roads.outcome import Outcome
from trainer.engine.sides import Side
from trainer.shoe_files.words import NATURAL_TAG, PAIR_TAGS, TOTAL_TAG


def as_text(outcomes: Sequence[Outcome]) -> str:
    """`BBP(player-pair natural total-8)T`."""
    return "".join(map(_coup_text, outcomes))


def as_csv(outcomes: Sequence[Outcome]) -> str:
    # No cell holds anyone's own text, so nothing needs quoting and none can be a formula.
    rows = ["Coup,Result,Banker pair,Player pair,Natural,Winning total"]
    for coup, outcome in enumerate(outcomes, 1):
        flags = (Side.BANKER in outcome.pairs, Side.PLAYER in outcome.pairs, outcome.natural)
        cells = (
            str(coup),
            outcome.winner.value.title(),
            *("yes" if flag else "no" for flag in flags),
            "" if outcome.total is None else str(outcome.total),
        )
        rows.append(",".join(cells))
    return "\r\n".join(rows) + "\r\n"


def _coup_text(outcome: Outcome) -> str:
    tags = [tag for side, tag in PAIR_TAGS.items() if side in outcome.pairs]
    tags += [NATURAL_TAG] * outcome.natural
    tags += [f"{TOTAL_TAG}{outcome.total}"] * (outcome.total is not None)
    return outcome.winner.letter + (f"({' '.join(tags)})" if tags else "")
