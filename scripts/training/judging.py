"""What the program would decide from a model's scores, as src/binding/decision.cpp does, and the thresholds."""
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from accuracy.planting import KINDS

from .examples import RIGHT, Examples
from .fitting import Model
from .rows import Array
from .versions import Purpose

VETO_MARGIN = 3.0
SMALL_GAP = {"gap": 3, "is_round_figure": 0, "is_slip_of_scale": 0}


@dataclass(frozen=True)
class Thresholds:
    questioned: float
    tied: float
    traced: float


@dataclass(frozen=True)
class Scored:
    """A row of each array for each number: its best scores among unequal, equal and exactly equal facts."""

    examples: Examples
    answers: Array
    unequal: Array
    equal: Array
    is_exact: Array

    def questioned(self, threshold: float) -> Array:
        return np.asarray((self.unequal >= threshold) & (self.unequal > self.equal))

    def alarms(self, threshold: float) -> int:
        is_right = (self.answers["role"] < 0) & (self.answers["purpose"] <= Purpose.PLANTED)
        return len(np.unique(self.answers["origin"][self.questioned(threshold) & is_right]))

    def counts(self, thresholds: Thresholds) -> Counter[str]:
        case, role = self.examples.case, self.answers["role"]
        caught = self.questioned(thresholds.questioned) & (role >= 0)
        ticked = (self.equal >= self.unequal) & (self.equal >= np.where(self.is_exact, thresholds.traced, thresholds.tied))
        counts = Counter({"numerals": case.numeral_count, "right": len(case.labels) + len(case.derived),
                          "planted": sum(self.examples.planted), "caught": int(caught.sum()),
                          "ticked": int((ticked & (role >= 0)).sum()), "false alarms": self.alarms(thresholds.questioned),
                          "backed": int((ticked & (role == RIGHT) & (self.answers["purpose"] == Purpose.UNTOUCHED)).sum())})
        for index, kind in enumerate(KINDS):
            counts.update({kind: self.examples.planted[index], f"{kind} caught": int((caught & (role == index)).sum())})
        return counts


def row_scores(model: Model, table: Array) -> Array:
    scores = np.where(table["is_equal"], model.tie.decision_function(table["features"]),
                      model.question.decision_function(table["features"]))
    if (plain := table["is_plainly_labelled"] & ~table["is_equal"]).any():
        features = table["features"][plain]
        for name, value in SMALL_GAP.items():
            features[:, model.feature_names.index(name)] = value
        scores[plain] = (np.maximum(scores[plain], model.question.decision_function(features))
                         + VETO_MARGIN * table["is_certain"][plain])
    scores[table["is_plain_tie"]] = np.inf
    scores[table["fact"] < 0] = -np.inf
    return np.asarray(scores)


def score(model: Model, examples: Examples) -> Scored:
    table = examples.rows.table
    scores = row_scores(model, table)
    firsts = np.flatnonzero((np.diff(table["start"], prepend=-1) != 0) | (np.diff(table["report"], prepend=-1) != 0))

    def best(among: Array) -> Array:
        return np.asarray(np.maximum.reduceat(np.where(among, scores, -np.inf), firsts))

    equal = best(table["is_equal"])
    is_exact = table["features"][:, model.feature_names.index("is_exact")] > 0
    return Scored(examples, examples.answers[firsts], best(~table["is_equal"]), equal, best(is_exact) == equal)


def total(cases: Sequence[Scored], thresholds: Thresholds) -> Counter[str]:
    return sum((case.counts(thresholds) for case in cases), Counter())


def choose_thresholds(cases: Sequence[Scored], alarms: float, ticked: float) -> Thresholds:
    """The boldest that keep to the false alarms per 1,000 numerals and the percent of errors ticked."""
    allowed = alarms * sum(case.examples.case.numeral_count for case in cases) / 1000
    questioned = next((step / 20 for step in range(-40, 160) if sum(case.alarms(step / 20) for case in cases) <= allowed), 8)
    for traced in (step / 4 for step in range(-12, 0)):
        counts = total(cases, Thresholds(questioned, 0, traced))
        if 100 * counts["ticked"] <= ticked * counts["planted"]:
            return Thresholds(questioned, 0, traced)
    return Thresholds(questioned, 0, 0)
