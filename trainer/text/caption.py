"""A title and its reason, the joining of sentences, and the correction of a miss."""

from typing import NamedTuple

from trainer.i18n import tr


class Caption(NamedTuple):
    """What happened, and why."""

    title: str
    reason: str = ""

    def __str__(self) -> str:
        return joined(self.title, self.reason)


def joined(*sentences: str) -> str:
    """The sentences that are not empty, as one paragraph. A Chinese full stop needs no space."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")


def correction(given: str, right: str) -> str:
    """What was answered, which is empty if the time ran out, and then what is right."""
    if not given:
        return tr("The time ran out. The answer is “{right}”.", right=right)
    return tr("You said “{given}”, but the answer is “{right}”.", given=given, right=right)
