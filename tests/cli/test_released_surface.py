"""The command line and `trainer.engine` keep all that release 1 promised.

`released_results.json` was recorded from that release, by running this file with the release first
on the path: `PYTHONPATH=RELEASE python test_released_surface.py`. Later code may add, never change.
"""

import inspect
import io
import json
import shlex
from contextlib import redirect_stdout
from enum import EnumType
from pathlib import Path
from random import Random

import pytest

from trainer import engine
from trainer.learning.answers import Mode
from trainer.learning.drills import all_drills
from trainer.main import main

RECORD = Path(__file__).with_name("released_results.json")
WORDING = {"captions", "text", "summary"}
BETS = (
    "player=10 banker=12.5 tie=5 player-pair=1 banker-pair=2 either-pair=3 perfect-pair=4 "
    "dragon-7=5 panda-8=6 lucky-6=7 player-bonus=8 banker-bonus=9 big=30 small=11"
)
COMMANDS = (
    "deal --cards '3H 4C KS 2S 6D AH 9 9 K 10' --bet banker=25",
    "deal --seed 1 --decks 1 --coups 25",
    f"deal --seed 7 --coups 12 --bet {BETS}",
    "deal --seed 2 --decks 6 --coups 30 --rules ez --tie-pays 9 --bet banker=5 tie=5",
    "deal --seed 3 --coups 30 --rules no-commission --bet banker=5",
    "odds",
    "odds --decks 6 --removed '9H 9S KD' --rules no-commission --tie-pays 9",
    "odds --decks 1 --rules ez",
    "simulate --coups 5000 --seed 1",
    *(
        f"simulate --coups 20000 --seed 4 --decks 6 --system {system}"
        for system in ("flat", "martingale", "streak", "big-eye")
    ),
    "solve chemin-de-fer",
    "solve chemin-de-fer --rule restricted",
    "roads BBPPBBBPPBBPBBPPBPTBB",
    "roads TBBBBBBBBPPPPPPPBBBBBBB",
)


def printed(command):
    with redirect_stdout(io.StringIO()) as out:
        assert main([*shlex.split(command), "--json"]) == 0
    return json.loads(
        out.getvalue(),
        object_hook=lambda fields: {k: fields[k] for k in fields if k not in WORDING},
    )


def surface(thing):
    """The members of an enum, or the parameters and the public attributes of anything else."""
    own = sorted(name for name in vars(thing) if not name.startswith("_"))
    if isinstance(thing, EnumType):
        return {"members": {each.name: each.value for each in thing}, "has": dict.fromkeys(own)}
    if isinstance(thing, type) and issubclass(thing, Exception):
        return {"is": dict.fromkeys(base.__name__ for base in thing.__mro__)}
    parameters = {
        name: [each.kind.name, each.default is each.empty, each.kind != each.KEYWORD_ONLY and place]
        for place, (name, each) in enumerate(inspect.signature(thing).parameters.items())
    }
    return {"parameters": parameters, "has": dict.fromkeys(own)}


def seeded_shoes():
    return {
        f"{burn} {last_hand}": [
            " ".join(map(str, deal.coup.cards))
            for deal in engine.Shoe(
                Random(5), engine.HouseRules(decks=1, burn=burn, cut_card=10, last_hand=last_hand)
            )
        ]
        for burn in engine.BurnRule
        for last_hand in (True, False)
    }


PROBES = {
    **{command: lambda command=command: printed(command) for command in COMMANDS},
    "exports": lambda: {name: surface(getattr(engine, name)) for name in engine.__all__},
    "labels": lambda: [each.label for each in (*engine.Side, *engine.Winner, *engine.Rank)],
    "shoes": seeded_shoes,
    "facts": lambda: {
        drill.id: {fact.id: None for fact in (*drill.facts, *drill.former_facts())}
        for drill in all_drills()
    },
    "modes": lambda: {mode.value: None for mode in Mode},
}


def without_additions(now, released):
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: without_additions(now[key], released[key]) for key in released if key in now}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return [without_additions(*pair) for pair in zip(now, released, strict=True)]
    return pytest.approx(now, rel=1e-12) if isinstance(now, float) else now


@pytest.mark.parametrize("probe", PROBES)
def test_it_gives_what_the_release_gave(probe):
    released = json.loads(RECORD.read_text(encoding="utf-8"))[probe]
    assert without_additions(PROBES[probe](), released) == released


def test_no_export_has_gained_a_required_parameter():
    released = json.loads(RECORD.read_text(encoding="utf-8"))["exports"]
    for name, then in released.items():
        for parameter, (_, required, _) in (
            surface(getattr(engine, name)).get("parameters", {}).items()
        ):
            assert not required or parameter in then["parameters"], (name, parameter)


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(probe())}" for name, probe in PROBES.items())
    RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
