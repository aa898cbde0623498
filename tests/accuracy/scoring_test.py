import unittest
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from accuracy.case import Case
from accuracy.floors import add_floor_options, broken_floors
from accuracy.planting import PlantedError
from accuracy.program import Finding, Program, Refusal
from accuracy.scoring import score_case
from accuracy.spans import Edit, Span, apply_edits
from sample import case_of

CASE = case_of("P/E {{pe|28.3}}x\nPeers 17x\nSome {{?|30}}x\n")
EDITS = (Edit(CASE.labels[0].span, b"283.0"),)
ERROR = PlantedError("scale", CASE.labels[0], EDITS, apply_edits(CASE.report, EDITS))


def place(text: str, report: bytes) -> Span:
    start = report.index(text.encode())
    return Span(start, start + len(text))


def questioning(text: str, fix: str = "") -> Callable[[bytes], list[Finding]]:
    def find(report: bytes) -> list[Finding]:
        if text.encode() not in report:
            return []
        span = place(text, report)
        return [Finding(span, "rule", "message", (Edit(span, fix.encode()),) if fix else ())]
    return find


def outcomes(find: Callable[[bytes], list[Finding]], ticked: Sequence[str] = ()) -> dict[str, int]:
    class Stub(Program):
        def findings(self, case: Case, reports: Sequence[bytes]) -> list[list[Finding]]:
            return [find(report) for report in reports]

        def ticks(self, case: Case, reports: Sequence[bytes]) -> list[list[Span]]:
            return [[place(text, report) for text in ticked if text.encode() in report] for report in reports]

    counts = score_case(CASE, [ERROR], Stub(Path(), [])).counts
    return dict(counts - Counter(numerals=3, right=1, planted=1))


class ScoringTest(unittest.TestCase):
    def test_a_finding_at_the_error_catches_it(self) -> None:
        self.assertEqual(outcomes(questioning("283.0x")), {"caught": 1})

    def test_a_fix_that_restores_the_value_repairs_it(self) -> None:
        self.assertEqual(outcomes(questioning("283.0x", "28.3x [corrected]")), {"caught": 1, "repaired": 1})

    def test_a_fix_that_writes_another_value_sign_or_unit_is_wrong(self) -> None:
        for fix in ("28.9x", "-28.3x", "28.3%"):
            with self.subTest(fix):
                self.assertEqual(outcomes(questioning("283.0x", fix)), {"caught": 1, "wrong fixes": 1})

    def test_a_false_alarm_and_its_fix_count_once_for_all_copies(self) -> None:
        self.assertEqual(outcomes(questioning("17x", "28x")), {"false alarms": 1, "wrong fixes": 1})

    def test_a_fix_that_an_error_causes_elsewhere_is_wrong(self) -> None:
        def find(report: bytes) -> list[Finding]:
            return questioning("17x", "283x")(report) if report == ERROR.report else []
        self.assertEqual(outcomes(find), {"wrong fixes": 1})

    def test_an_unsure_numeral_counts_neither_way(self) -> None:
        self.assertEqual(outcomes(questioning("30x", "28x")), {})

    def test_ticks_count_for_a_right_numeral_and_against_a_missed_one(self) -> None:
        self.assertEqual(outcomes(lambda report: [], ["28.3x", "283.0x"]), {"backed": 1, "ticked": 1})

    def test_a_refused_case_earns_nothing(self) -> None:
        def refuse(report: bytes) -> list[Finding]:
            raise Refusal("broken data")
        self.assertEqual(outcomes(refuse), {})

    def test_a_floor_holds_at_its_value_and_breaks_beyond(self) -> None:
        parser = ArgumentParser()
        add_floor_options(parser)
        options = parser.parse_args(["--min-caught", "50", "--max-wrong-fixes", "0"])
        self.assertEqual(list(broken_floors(options, Counter(planted=10, caught=5))), [])
        worse = Counter({"planted": 10, "caught": 4, "wrong fixes": 1})
        self.assertEqual(list(broken_floors(options, worse)),
                         ["caught: 40 breaks --min-caught 50", "wrong fixes: 1 breaks --max-wrong-fixes 0"])
