"""The right answer for each pair of a number and a fact."""
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from accuracy.case import Case, Label
from accuracy.planting import KINDS
from accuracy.spans import Span, span_after

from .rows import Array, Rows, read_rows
from .versions import Purpose, Version, versions_of

RIGHT, UNLABELLED = -1, -2
# `role` is one of the above, or the index of a planted error's kind. `origin` is where the number starts in
# the untouched report.
ANSWERS = np.dtype([("purpose", "u1"), ("role", "i1"), ("origin", "i4"), ("states", "?"), ("is_known", "?")])


@dataclass(frozen=True)
class Examples:
    case: Case
    rows: Rows
    answers: Array
    planted: list[int]  # how many of each kind


def within(table: Array, spans: Iterable[Span]) -> Array:
    found = np.zeros(len(table), bool)
    for span in spans:
        found |= (table["start"] < span.end) & (table["end"] > span.start)
    return found


def words_of(text: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+|[가-힣]+", text)}


def equal_facts(rows: Rows, label: Label) -> list[int]:
    return [
        int(fact) for fact in rows.table["fact"][within(rows.table, [label.span]) & rows.table["is_equal"]]
    ]


def fact_of(rows: Rows, label: Label) -> int | None:
    """A label names its fact by its key, or by where the data has it."""
    entity, _, key = label.fact.rpartition(":")
    for index, fact in enumerate(rows.facts):
        if fact["key"] == key and entity in ("", fact["entity"]) and not fact["period"]:
            return index
    shared = {
        index: len(words_of(" ".join(rows.facts[index].values())) & words_of(label.fact))
        for index in equal_facts(rows, label)
    }
    return max(shared, key=lambda index: shared[index]) if any(shared.values()) else None


def origins_of(table: Array, version: Version) -> Array:
    origins = table["start"].copy()
    for edit in version.edits:
        origins[table["start"] >= span_after(edit.span, version.edits).end] -= edit.growth
    return origins


class Marker:
    def __init__(self, case: Case, untouched: Rows) -> None:
        self.case = case
        self.facts = {label: fact for label in case.labels if (fact := fact_of(untouched, label)) is not None}
        self.equals = {label: equal_facts(untouched, label) for label in case.labels}

    def mark_label(self, table: Array, answers: Array, label: Label, here: Array) -> None:
        """Another fact with the label's value may be the same figure twice, so it counts neither way."""
        states = here & (table["fact"] == self.facts.get(label, -2))
        answers["states"] |= states
        answers["is_known"][here & ~states & np.isin(table["fact"], self.equals[label])] = False
        answers["is_known"][here] &= label in self.facts
        answers["role"][here] = RIGHT

    def mark(self, table: Array, version: Version) -> tuple[Array, Array]:
        """The rows that the version was made for, and their answers."""
        answers = np.zeros(len(table), ANSWERS)
        answers["purpose"], answers["role"], answers["is_known"] = version.purpose, UNLABELLED, True
        answers["origin"] = origins_of(table, version)
        places = np.zeros(len(table), [("start", "i4"), ("end", "i4")])
        places["start"], places["end"] = answers["origin"], answers["origin"] + 1
        for label in self.case.labels:
            if (here := within(places, [label.span])).any():
                self.mark_label(table, answers, label, here)
        derived = within(places, self.case.derived)
        answers["role"][derived] = RIGHT
        answers["is_known"][derived & table["is_equal"]] = False
        is_aside = within(places, [*self.case.unsure, *(edit.span for edit in version.edits)])

        if version.purpose == Purpose.UNTOUCHED:
            is_wanted = ~is_aside
        elif version.purpose == Purpose.WITHHELD:
            is_wanted = within(
                places, (label.span for label, fact in self.facts.items() if fact in version.facts)
            )
        else:
            is_affected = np.isin(table["fact"], list(version.facts)) & ~table["is_equal"]
            is_wanted = ~is_aside & (
                is_affected | table["is_equal"] & np.isin(table["start"], table["start"][is_affected])
            )
        for error in version.errors:
            here = within(table, [span_after(error.target.span, version.edits)])
            answers["role"][here] = list(KINDS).index(error.kind)
            answers["states"][here & table["is_equal"]] = False
            is_wanted |= here
        # A right number that we compare wrongly teaches nothing about labels.
        answers["is_known"][(answers["role"] == RIGHT) & answers["states"] & ~table["is_equal"]] = False
        return table[is_wanted], answers[is_wanted]


def examples_of(tool: Path, case: Case, seed: int) -> Examples:
    marker = Marker(case, read_rows(tool, case, [Version(Purpose.UNTOUCHED)]))
    versions: Sequence[Version] = versions_of(case, marker.facts, seed)
    rows = read_rows(tool, case, versions)
    tables, answers = zip(
        *(
            marker.mark(rows.table[rows.table["report"] == index], version)
            for index, version in enumerate(versions)
        )
    )
    kinds = [error.kind for version in versions for error in version.errors]
    return Examples(
        case,
        Rows(rows.feature_names, rows.facts, np.concatenate(tables)),
        np.concatenate(answers),
        [kinds.count(kind) for kind in KINDS],
    )
