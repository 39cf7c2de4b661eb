"""A title and its reason, as shown under the felt, and the joining of sentences."""

from typing import NamedTuple


class Caption(NamedTuple):
    """What happened, and why."""

    title: str
    reason: str = ""

    def __str__(self) -> str:
        return joined(self.title, self.reason)


def joined(*sentences: str) -> str:
    """The sentences that are not empty, as one paragraph."""
    return " ".join(filter(None, sentences))
