"""The Python package, on the built program."""

import tempfile
import unittest
from decimal import Decimal
from pathlib import Path

import reportlint

DATA = {"ticker": "ACME", "revenue": "$12.0B", "pe_ratio": 20.0}
NOTE = "\r\n\r\n".join(
    ["# ACME", "<!-- 좋은 분기 📈 -->", "P/E: 25.0x", "Revenue: $12.0B", "Not investment advice.", ""])
FIXED = NOTE.replace("25.0x", "20.0x [corrected]")


class InMemory(unittest.TestCase):
    def test_offsets_slice_the_string(self) -> None:
        for note in (NOTE, "\ufeff" + NOTE):
            result = reportlint.check(note, DATA)
            self.assertEqual((result.verdict, result.data, result.text), ("FAIL", ["data.json"], note))
            [finding] = result.findings
            self.assertEqual(note[finding.start:finding.end], "25.0x")
            assert finding.fix is not None
            [edit] = finding.fix.edits
            self.assertEqual((note[:edit.start] + edit.text + note[edit.end:]).lstrip("\ufeff"), FIXED)

    def test_fix_returns_the_new_text(self) -> None:
        fixed = reportlint.fix(NOTE, DATA)
        self.assertEqual((fixed.text, fixed.changed, fixed.ready_for_delivery), (FIXED, True, True))
        self.assertEqual(NOTE[fixed.fixed[0].start:fixed.fixed[0].end], "25.0x")
        self.assertEqual(reportlint.fix(NOTE, DATA, marks=False).text, NOTE.replace("25.0x", "20.0x"))

    def test_claims_have_ticks_and_sources(self) -> None:
        found = [(NOTE[claim.start:claim.end], claim.tick, claim.source)
                 for claim in reportlint.claims(NOTE, DATA)]
        self.assertEqual(found, [("25.0x", "wrong", "data.json pe_ratio"),
                                 ("$12.0B", "tied", "data.json revenue")])

    def test_update_rolls_a_report_forward(self) -> None:
        note = NOTE.replace("25.0x", "20.0x")
        updated = reportlint.update(note, DATA, {**DATA, "revenue": "$13.4B"})
        self.assertEqual(updated.text, note.replace("$12.0B", "$13.4B"))

    def test_strict_blocks_an_open_number(self) -> None:
        note = FIXED + "\r\nA plant cost $777M.\r\n"
        self.assertTrue(reportlint.check(note, DATA).ready_for_delivery)
        [finding] = reportlint.check(note, DATA, strict=True).findings
        self.assertEqual((finding.rule, note[finding.start:finding.end]), ("unsupported-number", "$777M"))

    def test_data_may_hold_decimals_and_nan(self) -> None:
        data = {**DATA, "pe_ratio": Decimal("20.0"), "beta": float("nan")}
        self.assertEqual(reportlint.fix(NOTE, data).text, FIXED)

    def test_options_reach_the_program(self) -> None:
        self.assertEqual(reportlint.check(NOTE, DATA, ignore=["financial-consistency"]).verdict, "PASS")

    def test_errors_are_exceptions(self) -> None:
        with self.assertRaisesRegex(reportlint.Error, "needs data"):
            reportlint.check(NOTE, profile="dashboard")
        with self.assertRaisesRegex(reportlint.Error, "^--timeout: "):
            reportlint.check(NOTE, timeout=-1)
        with self.assertRaisesRegex(reportlint.Error, "^data: a set is not JSON"):
            reportlint.check(NOTE, {"pe_ratio": {20}})
        with self.assertRaisesRegex(reportlint.Error, "pass pathlib.Path"):
            reportlint.check("notes/acme.md", DATA)
        with self.assertRaisesRegex(reportlint.Error, "^a.html: stopped the process"):
            reportlint.check("<table><svg><select><title><select></table>x", name="a.html")
        with self.assertRaisesRegex(TypeError, "'profil'"):
            reportlint.check(NOTE, profil="plain")  # type: ignore[call-arg]


class OnDisk(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.path = Path(scratch.name, "-note.md")
        self.path.write_bytes(NOTE.encode())

    def test_a_file_finds_its_data_and_is_fixed_in_place(self) -> None:
        self.path.with_name("validated-data.json").write_text('{"ticker": "ACME", "pe_ratio": 20.0}')
        self.assertEqual(reportlint.fix(self.path, write=False).text, FIXED)
        self.assertEqual(self.path.read_bytes(), NOTE.encode())
        reportlint.fix(self.path)
        self.assertEqual(self.path.read_bytes(), FIXED.encode())

    def test_offsets_slice_the_text_of_any_encoding(self) -> None:
        note = NOTE.replace("📈", "실적이 예상을 넘었습니다")
        for codec, option in (("cp949", "windows-949"), ("utf-16", "UTF-16LE")):
            self.path.write_bytes(note.encode(codec))
            result = reportlint.check(self.path, DATA, encoding=option)
            assert result.text is not None
            self.assertEqual(result.text.lstrip("\ufeff"), note)
            self.assertEqual(result.text[result.findings[0].start:result.findings[0].end], "25.0x")

    def test_a_missing_file_is_an_error(self) -> None:
        with self.assertRaisesRegex(reportlint.Error, "lost.md: no such file"):
            reportlint.check(self.path.with_name("lost.md"))
