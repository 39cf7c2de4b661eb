"""A simulation of the coach: `python -m tests.benchmarks.coach [--runs N]`.

Simulated learners (`coach_learners` states their model) answer through the real runner, in runs
of 30 questions, five runs a day. Every figure is a count from seeded runs, so it does not depend
on the machine. The floors are `shoe` mode and cells picked uniformly, with the same learners.
Expected accuracy is checked every 10 questions, and a run that hits the cap counts as the cap.
"""

import argparse
from dataclasses import replace
from itertools import count, islice, product
from random import Random
from statistics import mean, median

from tests.benchmarks import coach_learners as learners
from tests.learning.simulation import DRILL, Student
from trainer.engine.tableau import CELL_OF_FACT
from trainer.learning.answers import Mode
from trainer.learning.diagnosis import diagnose
from trainer.learning.drill import ExamForm
from trainer.learning.progress import Level

CAP = 20_000
GOAL = 0.99
CELL_FACTS = list(CELL_OF_FACT)
UNIFORM = replace(
    DRILL,
    stream=lambda dealer: (DRILL.build(dealer.rng.choice(CELL_FACTS), dealer) for _ in count()),
)
METHODS = {
    "practice": (DRILL, Mode.PRACTICE),
    "shoe": (DRILL, Mode.SHOE),
    "uniform": (UNIFORM, Mode.SHOE),
}
TYPICAL_RULES = DRILL.wrong_rules()[:7]


def own_rng(seed):
    """The learner's luck, kept apart from the dealer's."""
    return Random(f"learner {seed}")


def questions_to_goal(method, model, learning, forgetting, seed):
    drill, mode = METHODS[method]
    learner = model(own_rng(seed), learning, forgetting)
    for asked, _ in enumerate(islice(Student(seed, drill).study(learner, mode=mode), CAP), 1):
        if asked % 10 == 0 and learner.expected_accuracy() >= GOAL:
            return asked
    return CAP


def questions_to_meet_every_cell(seed):
    unmet = set(CELL_FACTS)
    for asked, answer in enumerate(islice(Student(seed).study(learners.flawless), CAP), 1):
        unmet.discard(answer.fact)
        if not unmet:
            return asked
    return CAP


def accuracy(learner, seed, questions, **plan):
    answers = islice(Student(seed).study(learner, **plan), questions)
    return mean(answer.right for answer in answers)


def share_fluent_by_coin(seed, runs_a_day):
    """The coin is given every chance: quick answers, totals hidden, and several days."""
    student = Student(seed)
    answers = student.study(learners.coin(own_rng(seed)), runs_a_day, show_totals=False)
    list(islice(answers, 500))
    return student.progress.counts()[Level.FLUENT] / len(DRILL.facts)


def diagnoses(rule, seed):
    """The id named, or None, after every fifth of 100 questions."""
    student = Student(seed)
    answers = islice(student.study(learners.slipping(own_rng(seed), rule)), 100)
    found = [diagnose(student.progress) for asked, _ in enumerate(answers, 1) if asked % 5 == 0]
    return [diagnosis and diagnosis.rule.id for diagnosis in found]


def verdict(met):
    return "met" if met else "MISSED"


def report_learning(runs):
    print(f"Questions to {GOAL:.0%} expected accuracy: median of {runs} runs, capped at {CAP}")
    print("learner learning forgetting practice     shoe  uniform  vs shoe  vs uniform  capped")
    over_shoe, over_uniform = [], []
    for model, learning, forgetting in product(
        (learners.Gradual, learners.Sudden), learners.LEARNING_RATES, learners.FORGETTING_RATES
    ):
        counts = {
            method: [questions_to_goal(method, model, learning, forgetting, s) for s in range(runs)]
            for method in METHODS
        }
        practice, shoe, uniform = map(median, counts.values())
        over_shoe.append(shoe / practice)
        over_uniform.append(uniform / practice)
        capped = [f"{name} {each.count(CAP)}" for name, each in counts.items() if CAP in each]
        print(
            f"{model.__name__:7} {learning:8} {forgetting:10} {practice:8.0f} {shoe:8.0f} "
            f"{uniform:8.0f} {over_shoe[-1]:7.1f}× {over_uniform[-1]:10.2f}×  "
            f"{', '.join(capped) or 'none'}",
            flush=True,
        )
    typical, least = median(over_shoe), min(over_shoe)
    print(f"Against shoe, median {typical:.1f}× (target 5×): {verdict(typical >= 5)}")
    print(f"  rates that reach 5×: {sum(each >= 5 for each in over_shoe)} of {len(over_shoe)}")
    print(f"Against shoe, least {least:.1f}× (target 3×): {verdict(least >= 3)}")
    least = min(over_uniform)
    print(f"Against uniform, least {least:.2f}× (target over 1×): {verdict(least > 1)}")


def report_coverage(runs):
    counts = [questions_to_meet_every_cell(seed) for seed in range(runs)]
    print(
        f"A flawless learner meets all 96 cells: median {median(counts):.0f}, most {max(counts)} "
        f"of {runs} runs (target 250): {verdict(max(counts) <= 250)}"
    )


def report_guessing(runs):
    guessers = {
        "always D": lambda seed: learners.always("draw"),
        "always S": lambda seed: learners.always("stand"),
        "a coin": lambda seed: learners.coin(own_rng(seed)),
    }
    settings = {
        "first 10 of practice": (10, {}),
        "first 30": (30, {}),
        "first 300": (300, {}),
        "short test": (40, {"mode": Mode.TEST}),
        "full test": (110, {"mode": Mode.TEST, "form": ExamForm.FULL}),
    }
    for name, guesser in guessers.items():
        scores = {
            where: mean(accuracy(guesser(seed), seed, questions, **plan) for seed in range(runs))
            for where, (questions, plan) in settings.items()
        }
        listed = ", ".join(f"{where} {score:.0%}" for where, score in scores.items())
        print(f"{name}: {listed} (target 60%): {verdict(max(scores.values()) <= 0.6)}")
    for runs_a_day in (1, 5):
        share = mean(share_fluent_by_coin(seed, runs_a_day) for seed in range(runs))
        print(
            f"Facts fluent by coin in 500 questions, {30 * runs_a_day} a day: {share:.2%} "
            f"(target under 2%): {verdict(share < 0.02)}"
        )


def report_diagnosis(runs):
    print(f"Diagnosis in 100 questions with 5% slips, {runs} runs (target 90% named)")
    for rule in TYPICAL_RULES:
        named = [diagnoses(rule, seed) for seed in range(runs)]
        ever = mean(rule.id in each for each in named)
        last = mean(each[-1] == rule.id for each in named)
        other = mean(bool(set(each) - {rule.id, None}) for each in named)
        print(
            f"  {rule.id:24} named {ever:.0%}, at question 100 {last:.0%}, "
            f"another ever named {other:.0%}: {verdict(ever >= 0.9)}"
        )
    false = mean(any(diagnoses(None, seed)) for seed in range(4 * runs))
    print(f"  slips alone, ever diagnosed {false:.1%} (target under 5%): {verdict(false < 0.05)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11, help="runs for each learner and method")
    runs = parser.parse_args().runs
    print("SIMULATION: these are model learners, not people.")
    report_coverage(10 * runs)
    report_guessing(5 * runs)
    report_diagnosis(10 * runs)
    report_learning(runs)


if __name__ == "__main__":
    main()
