"""The panel that shows a learner's progress in a drill, wherever it is shown."""

from collections.abc import Callable, Sequence
from functools import partial

from trainer.engine.tableau import CARD_VALUES, OPEN_TOTALS
from trainer.i18n import tr
from trainer.learning.drills import nine_rules
from trainer.learning.questions.drill import Skill
from trainer.learning.record.progress import Progress
from trainer.learning.record.readiness import cell_states
from trainer.learning.record.standing import Level, Standing, standings
from trainer.learning.run_request import RunRequest, practice_of
from trainer.storage.course_progress import planner
from trainer.ui.kit import theme
from trainer.ui.kit.labels import LastSentences, Text
from trainer.ui.kit.layout import STRETCH, Panel, column, row
from trainer.ui.kit.services import Services
from trainer.ui.routes import StartRun
from trainer.ui.views.progress.cell_rows import (
    FACTS_OF_RULE,
    CellsRow,
    ColumnHeads,
    GatheredRow,
    Legend,
)
from trainer.ui.views.progress.skill_rows import INSET, BarRow, SkillLine, SkillRow


def count_known(shown: Sequence[Standing]) -> str:
    if len(shown) == 1:
        return shown[0].label
    if all(each.level is Level.KNOWN for each in shown) and any(each.ready for each in shown):
        ready = sum(each.ready for each in shown)
        return tr("{ready} of {count} ready", ready=ready, count=len(shown))
    known = sum(each.level is Level.KNOWN for each in shown)
    return tr("{known} of {count} known", known=known, count=len(shown))


class ProgressPanel(Panel):
    """The tableau for the nine rules, or else a bar for each skill. A press starts a run."""

    def __init__(
        self,
        services: Services,
        progress: Progress,
        lines: Sequence[SkillLine] | None = None,
        *,
        in_run: bool = False,
        evidence_height: int = 0,
        start: Callable[[RunRequest], object] | None = None,
    ) -> None:
        """`in_run` gives no answer away. `evidence_height` is room to say what is pointed at."""
        drill = progress.drill
        self._services, self._drill = services, drill
        self._start = start or (lambda request: services.open_page(StartRun(request)))
        self.rows: dict[Skill, SkillRow] = {}
        self._count = Text(role="small")
        self.title = Text(tr("The nine rules") if drill.teaches else tr("Skills"), "heading")
        self.evidence = LastSentences("note", theme.px(evidence_height))
        self.evidence.setContentsMargins(INSET, 4, INSET, 0)
        head, self._list = row(self.title, STRETCH, self._count, gap=4), column(gap=0)
        head.setContentsMargins(INSET, 0, INSET, 0)
        super().__init__("", head, (self._list, 1000), self.evidence, STRETCH, gap=2)
        self.body.setContentsMargins(INSET, 10, INSET, 8)
        self.evidence.setVisible(bool(evidence_height))
        if not drill.teaches:
            for skill in drill.skills:
                self._add(skill, BarRow(explains=not evidence_height))
        elif in_run:
            for rule, facts in FACTS_OF_RULE.items():
                self._add(rule, GatheredRow(facts), 1 + len(facts))
        else:
            self._lay_out_tableau()
        self.show_progress(progress, lines)

    def show_progress(self, progress: Progress, lines: Sequence[SkillLine] | None = None) -> None:
        """`lines` take the place of the levels, and a skill that has none is left out."""
        now = self._services.clock.now()
        shown = standings(progress, now)
        self._count.setText(count_known(shown))
        by_skill = {line.skill: line for line in lines or map(SkillLine.of, shown)}
        states = cell_states(progress, now) if self._drill.teaches else {}
        for skill, each in self.rows.items():
            if skill not in by_skill:
                each.hide()
                continue
            each.show_line(by_skill[skill])
            if isinstance(each, CellsRow):
                each.show_cells(progress, states)

    def light(self, skill_id: str | None) -> None:
        """With none lit no case is named, lest the last rule's be read beside the next question."""
        fills = tr("Each rule fills from the left as you get its cases right.")
        self.evidence.show_words(fills if self._drill.teaches else "")
        for skill, each in self.rows.items():
            each.light(skill.id == skill_id)

    def _lay_out_tableau(self) -> None:
        heads = {
            nine_rules.PLAYER: (tr("Own total"), OPEN_TOTALS),
            nine_rules.BANKER_LOW: (tr("Third card"), CARD_VALUES),
        }
        for rule, lines in FACTS_OF_RULE.items():
            if rule in heads:
                self._list.addWidget(ColumnHeads(*heads[rule]))
            self._add(rule, CellsRow(lines), len(lines))
        self._list.addWidget(Legend())

    def _add(self, skill: Skill, made: SkillRow, stretch: int = 1) -> None:
        self.rows[skill] = made
        self._list.addWidget(made, stretch)
        made.pointed.connect(self.evidence.show_words)
        made.clicked.connect(partial(self._practise, skill))

    def _practise(self, skill: Skill) -> None:
        """A cell is practised once its rule has been begun. Until then, the rule is taught."""
        pressed, services = self.rows[skill], self._services
        if isinstance(pressed, CellsRow) and pressed.fact and pressed.is_begun:
            self._start(practice_of(self._drill, [pressed.fact]))
        else:
            self._start(planner(services.store, services.clock.now()).work_on(self._drill, skill))
