"""Comparing what the program says of a case with the right answers."""
from collections.abc import Iterable, Sequence

from .case import Case
from .fixes import restores
from .planting import PlantedError
from .program import Finding, Program, Refusal
from .spans import Span, apply_edits, span_after, undoing
from .tally import Tally

EXCERPT_BYTES = 60


def touches(span: Span, others: Iterable[Span]) -> bool:
    return any(span.overlaps(other) for other in others)


def excerpt(report: bytes, span: Span) -> str:
    before = report[max(0, span.start - EXCERPT_BYTES):span.start].rpartition(b"\n")[2]
    after = report[span.end:span.end + EXCERPT_BYTES].partition(b"\n")[0]
    line = report.count(b"\n", 0, span.start) + 1
    pieces = (piece.decode(errors="ignore") for piece in (before, span.within(report), after))
    return "line {}: {}«{}»{}".format(line, *pieces).rstrip()


class Scorer:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.tally = Tally()
        self.wrongly_fixed: list[Span] = []

    def describe(self, error: PlantedError) -> str:
        right, wrong = error.target.span.within(self.case.report), error.span.within(error.report)
        return f"{error.kind} in {error.target.fact}: {wrong.decode()} for {right.decode()}"

    def note_wrong_fix(self, finding: Finding, report: bytes, cause: str) -> None:
        written = "".join(edit.text.decode() for edit in finding.safe_fix)
        self.tally.details.append(f"wrong fix ({cause}) writes '{written}', {excerpt(report, finding.span)}")

    def judge_untouched(self, findings: Sequence[Finding], ticks: Sequence[Span]) -> None:
        case, counts = self.case, self.tally.counts
        right = [label.span for label in case.labels] + list(case.derived)
        counts["backed"] = sum(touches(span, ticks) for span in right)
        for finding in findings:
            if touches(finding.span, case.unsure):
                continue
            counts["false alarms"] += 1
            self.tally.details.append(
                f"false alarm ({finding.rule}: {finding.message}) {excerpt(case.report, finding.span)}")
            if finding.safe_fix:
                counts["wrong fixes"] += 1
                self.wrongly_fixed.append(finding.span)
                self.note_wrong_fix(finding, case.report, "untouched")

    def judge_fix(self, error: PlantedError, finding: Finding) -> None:
        undo = undoing(error.edits, self.case.report)
        undone_here = [edit for edit in undo if edit.span.overlaps(finding.span)]
        fixed = apply_edits(error.report, finding.safe_fix)
        if undone_here and restores(fixed, apply_edits(error.report, undone_here)):
            if finding.span.overlaps(error.span):
                self.tally.count_error(error.kind, "repaired")
            return
        # A place counts once, however many copies of the report have it.
        place = span_after(finding.span, undo)
        if not touches(place, [*self.case.unsure, *self.wrongly_fixed]):
            self.wrongly_fixed.append(place)
            self.tally.count_error(error.kind, "wrong fixes")
            self.note_wrong_fix(finding, error.report, self.describe(error))

    def judge_miss(self, error: PlantedError, ticks: Sequence[Span]) -> None:
        is_ticked = touches(error.span, ticks)
        if is_ticked:
            self.tally.count_error(error.kind, "ticked")
        outcome = "ticked" if is_ticked else "missed"
        self.tally.details.append(f"{outcome} ({self.describe(error)}) {excerpt(error.report, error.span)}")

    def judge(self, errors: Sequence[PlantedError], program: Program) -> None:
        case = self.case
        untouched, *planted = program.findings(case, [case.report, *(error.report for error in errors)])
        missed = [error for error, findings in zip(errors, planted)
                  if not touches(error.span, (finding.span for finding in findings))]
        untouched_ticks, *missed_ticks = program.ticks(case, [case.report, *(each.report for each in missed)])

        self.judge_untouched(untouched, untouched_ticks)
        for error, findings in zip(errors, planted):
            if error not in missed:
                self.tally.count_error(error.kind, "caught")
            for finding in findings:
                if finding.safe_fix:
                    self.judge_fix(error, finding)
        for error, ticks in zip(missed, missed_ticks):
            self.judge_miss(error, ticks)


def score_case(case: Case, errors: Sequence[PlantedError], program: Program) -> Tally:
    """A case that the program refuses counts as one in which it catches and backs nothing."""
    scorer = Scorer(case)
    tally = scorer.tally
    tally.counts.update(numerals=case.numeral_count, right=len(case.labels) + len(case.derived))
    for error in errors:
        tally.count_error(error.kind, "planted")
    try:
        scorer.judge(errors, program)
    except Refusal as refusal:
        tally.refusal = str(refusal)
    return tally
