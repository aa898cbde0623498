import unittest

from accuracy.numerals import read_numeral
from accuracy.planting import KINDS, plant_errors
from sample import case_of

CASE = case_of("P/E {{pe|28.3}}x, forward {{forward_pe|19.5}}x, margin {{margin|41}}%. Again, {{pe|28}}x.")


class PlantingTest(unittest.TestCase):
    def test_a_value_is_written_in_the_style_of_the_numeral(self) -> None:
        for style, value, written in (("4,862", 12345.6, "12,346"), ("9904", 12345, "12345"),
                                      ("58,40", 1234.5, "1234,50"), ("0.58", 1200, "1,200.00"),
                                      ("1조 4,270", 23050, "2조 3,050"), ("1만2380", 9870, "9870")):
            with self.subTest(style):
                self.assertEqual(read_numeral(style).spell(value), written)

    def test_every_kind_plants_a_value_that_is_plainly_wrong(self) -> None:
        for kind in KINDS:
            errors = [error for seed in range(20) for error in plant_errors(CASE, [kind], seed)]
            self.assertTrue(errors, kind)
            for error in errors:
                planted = read_numeral(error.span.within(error.report).decode())
                self.assertGreater(abs(planted.value / error.target.numeral.value - 1), 0.05)

    def test_the_seed_decides_the_errors(self) -> None:
        first, again, other = (list(plant_errors(CASE, list(KINDS), seed)) for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_a_stale_error_changes_every_mention_of_its_fact_alone(self) -> None:
        error = next(plant_errors(CASE, ["stale"], 0))
        self.assertEqual([edit.span.within(CASE.report) for edit in error.edits], [b"28.3", b"28"])

    def test_a_value_is_borrowed_only_from_another_fact_in_the_same_unit(self) -> None:
        planted = [error.span.within(error.report) for error in plant_errors(CASE, ["borrowed"], 0)]
        self.assertEqual((len(planted), planted[0]), (3, b"19.5"))
