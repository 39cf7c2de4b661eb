"""Making the teaching steps of draw or stand: a worked example, and what to look at in it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from trainer.engine.cards import Rank
from trainer.engine.coup import Coup
from trainer.engine.sides import Side
from trainer.engine.tableau import Action, BankerCell
from trainer.i18n import Message, tr
from trainer.learning.coach.diagnosis import Diagnosis
from trainer.learning.coach.own_answers import describe_misses, latest_by_cell
from trainer.learning.coach.recall import fill_the_row, name_the_edge
from trainer.learning.drills.nine_rules import BANKER_LOW, NATURAL, PLAYER, ROWS, STOOD
from trainer.learning.questions.drill import Drill, Fact, QuestionSource, Skill
from trainer.learning.questions.forms import Choice, Option
from trainer.learning.questions.question import TOTAL_SPOTS, CoupScene, Question, Spot, Teaching
from trainer.learning.questions.wrong_rules import (
    COURT_AS_TEN,
    PLAYER_RULE_FOR_BANKER,
    READS_NEW_TOTAL,
    WrongRule,
)
from trainer.learning.record.progress import Progress
from trainer.text.caption import Caption, joined
from trainer.text.cards import a_card_and_value, explain_side_total, explain_total
from trainer.text.tableau import banker_rule, banker_rule_after_stand, natural_rule, player_rule

_TRIES = 60
_ALWAYS = (ROWS[7], BANKER_LOW)
"""The rows in which the Player's third card makes no difference."""

# Each rule's lesson, the fact of its worked example, and what leads up to it.
_INTRODUCTIONS = {
    PLAYER: (
        "players-rule",
        "player-4",
        Message(
            "A hand may take one more card, which is called drawing, or stay with two cards, "
            "which is called standing. Fixed rules decide, and the Player goes first."
        ),
    ),
    NATURAL: (
        "naturals",
        "natural",
        Message(
            "A total of 8 or 9 from the first two cards is called a natural. Look for one in "
            "both hands before you use any other rule."
        ),
    ),
    STOOD: (
        "after-a-stand",
        "banker-4-stood",
        Message(
            "The Banker goes second. If the Player took no card, "
            "the Banker follows the same rule as the Player."
        ),
    ),
    ROWS[7]: (
        "easy-rows",
        "banker-7-vs-5",
        Message(
            "When the Player has drawn, there is a rule for each total that the Banker can have. "
            "The Player's third card lies sideways. The rule for 7 is the easiest."
        ),
    ),
    BANKER_LOW: (
        "easy-rows",
        "banker-2-vs-8",
        Message("With a very low total, the Banker does not need to look at the Player's card."),
    ),
    ROWS[3]: (
        "easy-rows",
        "banker-3-vs-8",
        Message(
            "From here on, the Banker looks at the value of the Player's third card. The "
            "Player's new total plays no part."
        ),
    ),
    ROWS[6]: (
        "windows",
        "banker-6-vs-7",
        Message(
            "Once the Player has drawn, a Banker with 4, 5 or 6 draws only if that third card is "
            "in a range, called a window. Every window ends at 7. This is the narrowest."
        ),
    ),
    ROWS[5]: (
        "windows",
        "banker-5-vs-4",
        Message("This window also ends at 7, but it starts lower, at 4."),
    ),
    ROWS[4]: (
        "windows",
        "banker-4-vs-2",
        Message("The last window also ends at 7, and it starts lower still, at 2."),
    ),
}
_LESSON_OF_WRONG_RULE = {
    READS_NEW_TOTAL: "traps",
    PLAYER_RULE_FOR_BANKER: "traps",
    COURT_AS_TEN: "totals",
}


class _Example(NamedTuple):
    """A question of the drill, to be worked through."""

    question: Question
    rule: Skill
    scene: CoupScene
    seen: Coup
    side: Side


class TeachingWriter:
    """Writes teaching steps, each with a fresh example."""

    def __init__(self, drill: Drill, source: QuestionSource) -> None:
        self._drill, self._source = drill, source

    def opening(self) -> Teaching:
        """For someone who has never seen the game."""

        def shows_both_rules(example: _Example) -> bool:
            player, banker = ([card.value for card in example.seen.hand(side)] for side in Side)
            return sum(player) > 10 and banker.count(0) == 1

        example = self._example(["player-5"], shows_both_rules)
        reason = tr(
            "The two hands are called the Player and the Banker, and the higher total wins. An "
            "ace is worth 1, and a ten, jack, queen or king is worth 0. Add up the cards to get "
            "the total. {sum}",
            sum=explain_side_total(Side.PLAYER, example.seen.hand(Side.PLAYER)),
        )
        caption = Caption(tr("Each hand starts with two cards."), reason)
        return Teaching("", caption, example.scene, "totals", look_at=(Spot.PLAYER_TOTAL,))

    def introduce(self, rule: Skill, progress: Progress) -> Teaching:
        """A rule from the start. One that has been missed is shown beside those answers."""
        _, fact, lead_in = _INTRODUCTIONS[rule]
        example = self._example([fact])
        was_missed = progress.evidence.open_misses(self._drill, rule)
        own = latest_by_cell(progress, rule) if was_missed else {}
        # The learner's own row takes the room of the worked sentence.
        reason = joined(str(lead_in), "" if own else _worked(example))
        return _step(example, Caption(_statement(example), reason))._replace(own=own)

    def repair(self, missed: Fact, progress: Progress) -> Teaching:
        """What the learner has answered, with no cause. Each repair differs from the last."""
        example, rule = self._example([missed.id]), missed.skill
        seen = describe_misses(progress, rule)
        step = _step(example, Caption(seen, joined(_statement(example), _worked(example))))
        # Striking out the Player's total would blame it.
        step = step._replace(repairs=True, ignore=(), own=latest_by_cell(progress, rule))
        return _in_turn(step, example, progress.repairs_called_for(rule) - 1)

    def unlearn(
        self,
        wrong: WrongRule,
        diagnosis: Diagnosis | None,
        progress: Progress,
        *,
        again: bool = False,
    ) -> Teaching:
        """The wrong rule by name, on a case that it gets wrong."""
        facts = [each.fact for each in diagnosis.evidence[-3:]] if diagnosis else wrong.facts

        def suits(example: _Example) -> bool:
            hand = example.seen.hand(example.side)
            has_court = any(not card.value and card.rank is not Rank.TEN for card in hand)
            return wrong.is_exposed_by(example.question) and (has_court or wrong.id != COURT_AS_TEN)

        example = self._example(facts, suits)
        support = [diagnosis.support] if diagnosis else []
        sentences = dict.fromkeys([*support, wrong.remedy, _statement(example), _worked(example)])
        step = _step(example, Caption(str(wrong.finding), joined(*sentences)))
        step = step._replace(
            repairs=True,
            wrong_rule=wrong.id,
            lesson=_LESSON_OF_WRONG_RULE.get(wrong.id, step.lesson),
            own=latest_by_cell(progress, example.rule),
        )
        if wrong.id == COURT_AS_TEN:
            step = step._replace(look_at=(Spot.COURT_CARDS,), check=self._check_total(example))
        elif wrong.id == READS_NEW_TOTAL:
            step = step._replace(check=self._check_card(example))
        elif not wrong.depends_on_cards:
            step = step._replace(ignore=())
        return _in_turn(step, example, progress.repairs_called_for(example.rule) if again else 0)

    def _example(
        self, fact_ids: Sequence[str], suits: Callable[[_Example], bool] = lambda _: True
    ) -> _Example:
        """One that suits, and in which no two numbers are the same, where there is one."""
        tried = []
        for _ in range(_TRIES):
            fact = self._drill.fact_by_id[self._source.rng.choice(fact_ids)]
            (question,) = self._drill.build(fact.id, self._source)
            scene = question.scene
            assert isinstance(scene, CoupScene)
            example = _Example(question, fact.skill, scene, scene.before, scene.side or Side.PLAYER)
            if suits(example) and _has_distinct_numbers(example):
                return example
            tried.append(example)
        return max(tried, key=lambda each: (suits(each), _has_distinct_numbers(each)))

    def _check_card(self, example: _Example) -> Question:
        seen = example.seen
        card = tr("The third card: {value}", value=seen.hand(Side.PLAYER)[-1].value)
        total = tr("The Player's total: {total}", total=seen.total(Side.PLAYER))
        prompt = tr("Which of the Player's numbers does the Banker look at here?")
        why = tr("The Banker looks at the third card itself. The new total plays no part.")
        return self._choice(example, prompt, card, total, why)

    def _check_total(self, example: _Example) -> Question:
        hand, total = example.seen.hand(example.side), example.seen.total(example.side)
        prompt = tr("What is the {side}'s total?", side=example.side.label)
        inflated = sum(card.value or 10 for card in hand)
        return self._choice(example, prompt, str(total), str(inflated), explain_total(hand))

    def _choice(self, example: _Example, prompt: str, right: str, wrong: str, why: str) -> Question:
        labels = self._source.rng.sample([("counts", right), ("misleads", wrong)], 2)
        form = Choice(tuple(Option(*label, str(key)) for key, label in enumerate(labels, 1)))
        return replace(
            example.question, prompt=prompt, form=form, expected="counts", reason=Caption(why)
        )


def _in_turn(step: Teaching, example: _Example, turn: int) -> Teaching:
    """The step as it is, and after that a row to fill in and an edge to name, by turns."""
    cell, why = example.question.cell, Caption(_statement(example))
    # A natural has no row, so its step comes back in that turn.
    checks = (name_the_edge(cell), fill_the_row(cell)) if cell else (None, name_the_edge(cell))
    if turn <= 0 or (check := checks[turn % 2]) is None:
        return step
    prompt, form, expected = check
    question = replace(example.question, prompt=prompt, form=form, expected=expected, reason=why)
    # The step's own title names the cases that were missed, which would give the answer away.
    caption = Caption(tr("Let's try it another way, from memory."))
    return step._replace(caption=caption, check=question)


def _step(example: _Example, caption: Caption) -> Teaching:
    question, rule, scene, _, side = example
    look_at: tuple[Spot, ...] = (TOTAL_SPOTS[side],)
    ignore: tuple[Spot, ...] = (TOTAL_SPOTS[side.other],)
    if rule is NATURAL:
        look_at, ignore = ignore, look_at
    elif rule is PLAYER:
        ignore += (Spot.BANKER_CARDS,)
    elif rule is not STOOD:
        ignore += (Spot.PLAYER_FIRST_CARDS,)
        if rule not in _ALWAYS:
            look_at = (Spot.PLAYER_THIRD_CARD, *look_at)
    lesson = _INTRODUCTIONS[rule][0]
    return Teaching(rule.id, caption, scene, lesson, question.cell, look_at, ignore)


def _statement(example: _Example) -> str:
    """The example's rule, in one sentence."""
    rule, cell = example.rule, example.question.cell
    if rule is BANKER_LOW:
        first, *_, last = (total for total in ROWS if ROWS[total] is rule)
        return tr(
            "With a total from {first} to {last}, the Banker always draws.", first=first, last=last
        )
    if isinstance(cell, BankerCell):
        return banker_rule_after_stand() if rule is STOOD else banker_rule(cell.total)
    return player_rule() if rule is PLAYER else natural_rule()


def _worked(example: _Example) -> str:
    """The example's facts, and then what follows from them."""
    question, rule, _, seen, side = example
    if rule is NATURAL:
        return tr(
            "Here the {other} has a natural {natural}, so the {side} stands, even on {total}.",
            other=side.other.label,
            natural=seen.total(side.other),
            side=side.label,
            total=seen.total(side),
        )
    if rule is PLAYER:
        draws = Message("Neither hand has 8 or 9. The Player has {total}, so the Player draws.")
        stands = Message("Neither hand has 8 or 9. The Player has {total}, so the Player stands.")
    elif rule is STOOD:
        draws = Message("Here the Player stood and the Banker has {total}, so the Banker draws.")
        stands = Message("Here the Player stood and the Banker has {total}, so the Banker stands.")
    else:
        draws = Message(
            "Here the Banker has {total} and the Player drew {card}, so the Banker draws."
        )
        stands = Message(
            "Here the Banker has {total} and the Player drew {card}, so the Banker stands."
        )
    sentence = draws if question.expected == Action.DRAW else stands
    return sentence.format(
        total=seen.total(side), card=a_card_and_value(seen.hand(Side.PLAYER)[-1])
    )


def _has_distinct_numbers(example: _Example) -> bool:
    seen = example.seen
    numbers = [*map(seen.total, Side), *(card.value for card in seen.hand(Side.PLAYER)[2:])]
    return len(set(numbers)) == len(numbers)
