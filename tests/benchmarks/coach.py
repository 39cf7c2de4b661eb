"""A simulation of the coach: `python -m tests.benchmarks coach [--full]`.

Model learners sit at the real controller through `coach_desk`. Every figure but the last is a
count from seeded runs, so it does not depend on the machine. docs/coach.md has the method.
"""

from collections import Counter
from functools import partial
from itertools import cycle, islice, repeat
from random import Random
from statistics import mean, median, quantiles
from time import perf_counter

from tests.benchmarks import coach_learners as cells
from tests.benchmarks import coach_rule_learners as rules
from tests.benchmarks.coach_desk import Desk
from tests.benchmarks.coach_rule_learners import Activation, CellLearner, Fixed
from tests.benchmarks.size import sized
from trainer.learning.answers import Mode
from trainer.learning.coach.fact_picker import FactPicker
from trainer.learning.coach.practice import PracticeCoach
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.record.progress import Progress
from trainer.learning.run_request import RunRequest
from trainer.learning.run_spec import RunSettings, build_run

CAP = sized(600, 2000)
GOAL = 0.99
NAMING_CAP = 120


def cell_learner(model, learning, forgetting):
    return lambda rng: CellLearner(model(rng, learning, forgetting))


BEGINNERS = {
    "Activation": Activation,
    "Activation, wide edges": partial(Activation, reach=2),
    "Activation, chunks": rules.Chunks,
    "Koedinger": rules.Koedinger,
    **{
        f"{model.__name__} {learning}": cell_learner(model, learning, cells.FORGETTING)
        for model in (cells.Gradual, cells.Sudden)
        for learning in sized(cells.LEARNING_RATES[1:2], cells.LEARNING_RATES)
    },
}


def seat(make_learner, seed):
    """The learner's luck is kept apart from the cards'."""
    return Desk(make_learner(Random(f"learner {seed}")), seed)


def desks(make_learner, runs):
    return (seat(make_learner, seed) for seed in range(runs))


def holding(belief, slips=0.05):
    return partial(Fixed, belief=belief, slips=slips)


def expert(slips):
    return partial(Fixed, slips=slips)


def verdict(met):
    return "met" if met else "MISSED"


def questions_to_goal(desk, answers):
    for asked, _ in enumerate(islice(answers, CAP), 1):
        if asked % 5 == 0 and desk.learner.expected_accuracy() >= GOAL:
            return asked
    return CAP


def accuracy_after(desk, questions):
    list(islice(desk.follow("guided"), questions))
    return desk.learner.expected_accuracy()


def from_a_shoe(desk):
    requests = repeat(RunRequest(mode=Mode.SHOE))
    return (right for request in requests for right in desk.take(request))


def first_week(desk):
    """Half an hour of the main button, and then each day's reviews."""
    answers = []
    for right in desk.follow("guided"):
        answers.append(right)
        if desk.minutes >= 30:
            break
    known, minutes = len(desk.known), desk.minutes
    for day in range(1, 7):
        desk.go_to_day(day)
        list(desk.follow("today"))
    desk.go_to_day(7)
    return mean(answers[:30]), known, desk.learner.expected_accuracy(), desk.minutes - minutes


def day_of_readiness(desk, minutes, days=10):
    """The day, from 1, on which so many minutes a day of the main button make all nine ready."""
    for day in range(days):
        desk.go_to_day(day)
        until = desk.minutes + minutes
        for _ in desk.follow("guided"):
            if desk.progress.all_ready and len(desk.ready) == 9:
                return day + 1
            if desk.minutes >= until:
                break
    return days + 1


def report_beginners(rule_runs, cell_runs):
    print(f"\nBeginners: {rule_runs} runs of each Activation, {cell_runs} of each other")
    print(f"* misses its target. Questions are capped at {CAP}, and ready on day 11 is never.")
    print(f"{'':24}first 30   to 99%   known  day 7    reviews  ready    at 90")
    print(f"{'target':24}     88%       90       9    98%     12 min  day 4")
    for name, learner in BEGINNERS.items():
        runs = rule_runs if name.startswith("Activation") else cell_runs
        first, known, day_7, minutes = zip(*map(first_week, desks(learner, runs)), strict=True)
        goal = median(questions_to_goal(d, d.follow("guided")) for d in desks(learner, runs))
        at_90 = mean(accuracy_after(desk, 90) for desk in desks(learner, runs))
        ready = median(day_of_readiness(desk, 12) for desk in desks(learner, runs))
        figures = (
            (f"{mean(first):8.1%}", mean(first) >= 0.88),
            (f"{goal:8.0f}", goal <= 90),
            (f"{median(known):7.0f}", median(known) == 9),
            (f"{mean(day_7):6.1%}", mean(day_7) >= 0.98),
            (f"{mean(minutes):6.1f} min", mean(minutes) <= 12),
            (f"{ready:6.0f}", ready <= 4),
        )
        row = "".join(figure + (" " if met else "*") for figure, met in figures)
        print(f"{name:24}{row}{at_90:8.1%}", flush=True)


def report_cold_start(runs):
    first = mean(mean(islice(desk.follow("practice"), 30)) for desk in desks(Activation, runs))
    print(f"In practice, with nothing taught, Activation gets {first:.0%} of its first 30 right")
    practice = median(questions_to_goal(d, d.follow("practice")) for d in desks(Activation, runs))
    shoe = median(questions_to_goal(d, from_a_shoe(d)) for d in desks(Activation, runs))
    print(f"It reaches 99% after {practice:.0f} questions of practice, or {shoe:.0f} from a shoe")


def experts_day(desk):
    list(desk.follow("placement"))
    return day_of_readiness(desk, 5)


def report_placement(runs):
    print(f"\nPlacement, {runs} runs for each expert")
    for slips in (0, 0.02, 0.05):
        done = [
            (len(list(d.follow("placement"))), len(d.known)) for d in desks(expert(slips), runs)
        ]
        asked = [count for count, _ in done]
        print(
            f"  An expert with {slips:.0%} slips: median {median(asked):.0f} questions, most "
            f"{max(asked)}, within 75 in {mean(count <= 75 for count in asked):.0%}; "
            f"all nine credited in {mean(known == 9 for _, known in done):.0%} "
            f"(target 75): {verdict(median(asked) <= 75)}"
        )
    days = Counter(map(experts_day, desks(expert(0.02), runs)))
    print(
        f"  With 2% slips and five minutes a day after it, nine ready by day: "
        f"{dict(sorted(days.items()))} (target 2): {verdict(median(days.elements()) <= 2)}"
    )
    credited = []
    for seed, fact in zip(range(3 * runs), cycle(rules.WRONG_EDGES)):
        desk = seat(holding(rules.flips(fact)), seed)
        list(desk.follow("placement"))
        credited.append(rules.read_fact(fact)[0] in desk.known)
    print(
        f"  A rule with one wrong edge, 5% slips: credited in {sum(credited)} of {len(credited)} "
        f"(target 2%): {verdict(mean(credited) <= 0.02)}"
    )


def questions_to_name(desk, rule):
    for asked, _ in enumerate(islice(desk.follow("practice"), NAMING_CAP), 1):
        if desk.named:
            return asked if desk.named[0] == rule else NAMING_CAP
    return NAMING_CAP


def is_ever_named(desk, what="practice"):
    any(desk.named for _ in islice(desk.follow(what), NAMING_CAP))
    return bool(desk.named)


def report_naming(runs):
    print(f"\nNaming a wrong rule in practice, 5% slips, {runs} runs each")
    every = []
    for rule, belief in rules.MODELLED.items():
        counts = [questions_to_name(desk, rule) for desk in desks(holding(belief), runs)]
        every += counts
        late = mean(
            mean(list(islice(desk.follow("practice"), 200))[100:])
            for desk in desks(holding(belief), sized(1, 3))
        )
        print(
            f"  {rule:24} median {median(counts):3.0f}, within 50 in "
            f"{mean(count <= 50 for count in counts):4.0%}; never dropped, it scores {late:.0%} "
            f"late (target 30%): {verdict(late >= 0.3)}",
            flush=True,
        )
    most = quantiles(every, n=20)[-1]
    print(f"  Any of them, in 95% of runs: {most:.0f} (target 50): {verdict(most <= 50)}")


def report_wrong_names(runs):
    print(f"\nAny name in {NAMING_CAP} questions for what is not modelled, {runs} runs each")
    shares = {
        name: mean(map(is_ever_named, desks(holding(belief), runs)))
        for name, belief in rules.UNMODELLED.items()
    }
    for name, share in shares.items():
        if share:
            print(f"  {name:32}{share:4.0%}")
    share = mean(shares.values())
    print(f"  All {len(shares)}: {share:.1%} (target 10%): {verdict(share <= 0.1)}")
    for what in ("guided", "placement"):
        seated = (d for each in rules.UNMODELLED.values() for d in desks(holding(each), runs // 2))
        print(f"  The same in {what}: {mean(is_ever_named(desk, what) for desk in seated):.1%}")
    print(f"  5% slips alone: {mean(map(is_ever_named, desks(expert(0.05), 4 * runs))):.1%}")


def daily_questions(desk):
    answers = desk.follow("guided")
    while desk.minutes < 30:
        next(answers)
    asked = []
    for day in range(1, 121):
        desk.go_to_day(day)
        asked.append(len(list(desk.follow("today"))))
    return mean(asked[60:])


def report_upkeep(runs):
    print(f"\nDaily review questions in months 3 and 4, {runs} runs each")
    learners = {
        "Activation, 3% slips": partial(Activation, slips=0.03),
        "An expert, 3% slips": expert(0.03),
        **{name: each for name, each in BEGINNERS.items() if "0.45" in name},
    }
    for name, learner in learners.items():
        daily = mean(map(daily_questions, desks(learner, runs)))
        print(f"  {name:24}{daily:5.1f} (target 8): {verdict(daily <= 8)}", flush=True)


def ever_shown(desk, what, answers, level="known"):
    """The rules that were shown at this level after any of so many answers."""
    holds = Progress.knows if level == "known" else Progress.is_ready
    rules = desk.progress.drill.skills
    return {
        rule.id
        for _ in islice(desk.follow(what), answers)
        for rule in rules
        if holds(desk.progress, rule)
    }


def ever_in_three_days(desk, level, answers=200):
    shown = ever_shown(desk, "placement", answers, level)
    for day in range(3):
        desk.go_to_day(day)
        shown |= ever_shown(desk, "guided", answers, level)
    return shown


def alternating(rng):
    keys = cycle([True, False])
    return Fixed(rng, lambda hand: next(keys), slips=0)


GUESSERS = {
    "A coin": holding(rules.coin, 0),
    "Always draw": holding(lambda hand: True, 0),
    "Always stand": holding(lambda hand: False, 0),
    "Alternating keys": alternating,
    "Right only with totals": holding(rules.cannot_add, 0),
}


def report_undeserved(runs):
    print(f"\nAny rule known at any moment, in {5 * runs} placements and {runs} guided runs of 200")
    for name, learner in GUESSERS.items():
        placed = mean(bool(ever_shown(d, "placement", 200)) for d in desks(learner, 5 * runs))
        guided = mean(bool(ever_shown(d, "guided", 200)) for d in desks(learner, runs))
        print(
            f"  {name:24}{placed:5.1%} and {guided:5.1%} (targets 2% and 5%): "
            f"{verdict(placed <= 0.02 and guided <= 0.05)}",
            flush=True,
        )
    print("Placement, and then 200 answers of the main button on each of three days")
    for level, facts in (("known", rules.CORE_FACTS), ("ready", rules.FACTS)):
        tried = sized(facts[::8], facts)
        passed = [
            fact
            for seed, fact in enumerate(tried)
            if rules.read_fact(fact)[0]
            in ever_in_three_days(seat(holding(rules.flips(fact), 0), seed), level)
        ]
        print(
            f"  One fact always wrong: its rule is {level} for {len(passed)} of {len(tried)} facts "
            f"(target 0): {verdict(not passed)}",
            flush=True,
        )
    slow = ever_in_three_days(seat(partial(Fixed, slips=0, seconds=5), 0), "ready")
    print(f"  At 5 seconds a question, {len(slow)} rules are ready (target 0): {verdict(not slow)}")


def questions_to_hand_total(desk, cap=NAMING_CAP):
    for asked, _ in enumerate(islice(desk.follow("guided"), cap)):
        if "hand-total" in desk.led_to:
            return asked
    return None


def report_adding(runs):
    print(f"\nLed to Hand total within {NAMING_CAP} questions of the main button, {runs} runs each")
    counts = [questions_to_hand_total(d) for d in desks(GUESSERS["Right only with totals"], runs)]
    led = [count for count in counts if count is not None]
    print(f"  Right only with totals: {len(led)} of {runs}, after a median of {median(led):.0f}")
    others = {"A coin": GUESSERS["A coin"], "Activation": Activation, "Koedinger": rules.Koedinger}
    others |= {name: holding(each) for name, each in (rules.MODELLED | rules.UNMODELLED).items()}
    wrongly = [
        questions_to_hand_total(desk) is not None
        for learner in others.values()
        for desk in desks(learner, runs // 4)
    ]
    print(f"  {len(others)} learners who can add: {mean(wrongly):.1%}")


def report_speed():
    """The worst case is a suspected wrong rule, with a full window of answers to read."""
    desk = seat(holding(rules.MODELLED["reads-new-total"]), 0)
    drill, source = desk.progress.drill, QuestionSource(Random(0))
    choosing, dealing = [], []
    for _ in islice(desk.follow("practice"), 300):
        picker = partial(FactPicker, source, desk.progress, desk.progress.recent[-1].at)
        coach = PracticeCoach(build_run(RunRequest(), RunSettings()), picker())
        coach.next_step(picker())
        start = perf_counter()
        coach.next_step(picker())
        middle = perf_counter()
        drill.build("banker-4-vs-2", source)
        choosing.append(1000 * (middle - start))
        dealing.append(1000 * (perf_counter() - middle))
    worst = quantiles(choosing, n=100)[-1]
    print(
        f"\nChoosing a step: median {median(choosing):.1f} ms, p99 {worst:.1f} ms (dealing one "
        f"question alone: {median(dealing):.2f} ms; target 16.7): {verdict(worst <= 16.7)}"
    )


def main():
    print("SIMULATION: these are model learners, not people.")
    report_beginners(sized(3, 11), sized(1, 3))
    report_cold_start(11)
    report_placement(sized(20, 95))
    report_naming(sized(10, 40))
    report_wrong_names(sized(2, 10))
    report_upkeep(sized(1, 3))
    report_undeserved(sized(10, 60))
    report_adding(sized(8, 20))
    report_speed()


if __name__ == "__main__":
    main()
