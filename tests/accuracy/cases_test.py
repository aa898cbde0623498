"""Holds the labels of the project's own cases to their data."""
import csv
import json
import math
import unittest
from collections.abc import Iterator
from pathlib import Path

from accuracy.numerals import Numeral, find_numerals
from accuracy.reading import read_cases

HEADINGS = ("validated_metrics", "metrics", "financials", "valuation", "value")


def json_facts(node: object, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(node, list):
        for entry in node:
            if isinstance(entry, dict):
                yield from json_facts(entry, entry.get("metric") or f"{entry['ticker']}:")
    elif isinstance(node, dict):
        for name, child in node.items():
            joint = "." if key and not key.endswith(":") else ""
            yield from json_facts(child, key if name in HEADINGS else key + joint + name)
    else:
        yield key, str(node)


def csv_facts(text: str) -> Iterator[tuple[str, str]]:
    header, *rows = csv.reader(text.splitlines(), delimiter=";" if ";" in text else ",")
    has_row_for_each_company = len(header) > 2
    for row in rows:
        if has_row_for_each_company:
            yield from ((f"{row[0]}:{name.partition(' (')[0]}", cell) for name, cell in zip(header, row))
        else:
            yield row[0], row[1]


def read_facts(path: Path) -> dict[str, str]:
    text = path.read_text(encoding="utf-8")
    return dict(json_facts(json.loads(text)) if path.suffix == ".json" else csv_facts(text))


def has_digits_of(numeral: Numeral, value: float) -> bool:
    scaled = value * 10.0 ** round(math.log10(numeral.value / value))
    return abs(scaled - numeral.value) <= 0.501 * numeral.step


class CasesTest(unittest.TestCase):
    def test_every_label_has_the_digits_of_the_fact_that_it_names(self) -> None:
        for case in read_cases(Path(__file__).parent / "cases"):
            facts = {key: value for path in case.data for key, value in read_facts(path).items()}
            for label in case.labels:
                with self.subTest(case=case.name, fact=label.fact, value=label.numeral.value):
                    self.assertTrue(label.fact in facts, "the data has no such key")
                    self.assertTrue(has_digits_of(label.numeral, find_numerals(facts[label.fact])[0].value))
