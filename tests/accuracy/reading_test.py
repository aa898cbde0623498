import json
import unittest

from accuracy.case import Case, CaseError
from sample import case_of, case_of_files


def listed_case(report: str) -> Case:
    claim = {"start": 4, "end": 8, "text": "28.3", "metric": "pe_ratio", "entity": "ACME"}
    labels = {"report": "note.md", "data": ["data.json"], "numerals": 1, "claims": [claim]}
    return case_of_files({"note.md": report, "labels.json": json.dumps(labels)})


class ReadingTest(unittest.TestCase):
    def test_inline_labels_are_taken_out_and_placed_by_byte(self) -> None:
        case = case_of("매출 {{revenue|1조 4,270}}억, {{=|12}}% 증가, 약 {{?|30}}배, 업종 9배")
        self.assertEqual(case.report.decode(), "매출 1조 4,270억, 12% 증가, 약 30배, 업종 9배")
        self.assertEqual([(label.fact, label.numeral.value) for label in case.labels], [("revenue", 14270)])
        self.assertEqual([span.within(case.report) for span in case.derived + case.unsure], [b"12", b"30"])
        self.assertEqual(case.numeral_count, 4)

    def test_numerals_in_markup_are_not_counted(self) -> None:
        case = case_of('<style>p{top:4px}</style><td width="60">{{eps|1.5}}&#160;</td> [source](a/2031)')
        self.assertEqual(case.numeral_count, 1)

    def test_a_broken_label_is_refused(self) -> None:
        for broken in ("{{eps|1.5}", "{eps|1.5}}", "{{eps 1.5}}", "{{eps|$1.5}}"):
            with self.subTest(broken), self.assertRaises(CaseError):
                case_of("{{price|40}} " + broken)

    def test_listed_labels_name_their_company(self) -> None:
        self.assertEqual([label.fact for label in listed_case("P/E 28.3x").labels], ["ACME:pe_ratio"])

    def test_listed_labels_that_have_drifted_are_refused(self) -> None:
        with self.assertRaisesRegex(CaseError, "'28.3' at byte 4"):
            listed_case("A P/E of 28.3x")
