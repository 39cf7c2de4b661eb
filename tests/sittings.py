"""Logged sittings of dealing by hand, and an audition of the earlier kind."""

import json
from pathlib import Path
from random import Random

from tests.runs import run_spec
from trainer.controllers.dealing import DealingRun
from trainer.engine.dealing.actions import Pay
from trainer.engine.house import STANDARD_HOUSE
from trainer.learning.answers import Answer, Mode
from trainer.learning.clock import SYSTEM_CLOCK, Clock
from trainer.learning.dealing.audition import AuditionPaper, Terms
from trainer.learning.dealing.sittings import audition
from trainer.learning.drills import DEALING_DRILL, DRILL_IDS, load_drill
from trainer.storage.history import Scope

SECONDS_AN_ACTION = 2
ASKING_DRILLS = [each for each in DRILL_IDS if each != DEALING_DRILL]
"""Every drill but dealing by hand, which asks no questions."""


def paper_for(house=STANDARD_HOUSE, seed=1, **terms):
    return AuditionPaper.new(Random(seed), house, Terms(**terms))


def deal(store, sitting=None, *, overpays=(), stop_after=None, aids=(), at=None):
    """Deal rightly, but pay 5 too much on the first bet of each coup in `overpays` that has one."""
    actions, at = [], at or SYSTEM_CLOCK.now()
    clock = Clock(lambda: at, lambda: len(actions) * SECONDS_AN_ACTION)
    run = DealingRun(sitting or audition(paper_for()), clock, store.history.start, lambda: aids)
    while not run.over and len(run.dealt) != stop_after:
        action = run.table.due
        if isinstance(action, Pay) and run.place in overpays and not run.coup.faults:
            action = Pay(action.seat, action.bet, action.amount + 5)
        actions.append(action)
        run.do(action)
        run.carry_on()
    run.stop()
    return store.history.runs(Scope(DEALING_DRILL), 1)[0]


def log_earlier_audition(store, misses=(), **details):
    """The questions are those that the second release asked on one short paper."""
    path = Path(__file__).parent / "learning" / "dealing" / "earlier_audition.json"
    recorded = json.loads(path.read_text(encoding="utf-8"))
    asked = [
        (*words.split(), coup["cards"], f"{place} {coup['table']}")
        for coup in recorded["coups"]
        for place, words in enumerate(coup["asked"])
    ]
    spec = run_spec(drill=load_drill(DEALING_DRILL), mode=Mode.TEST)
    log = store.history.start(spec, {"length": len(asked), **recorded["details"], **details})
    for at, (fact, expected, cards, data) in enumerate(asked):
        right = at not in misses
        given = expected if right else "0"
        words = DEALING_DRILL, Mode.TEST, fact, given, expected, right
        log.append(Answer(SYSTEM_CLOCK.now(), *words, 900, False, cards=cards, data=data))
    log.finish(completed=True)
    return store.history.runs(Scope(DEALING_DRILL), 1)[0]
