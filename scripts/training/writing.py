"""A model as the text that src/binding/model.cpp reads."""
from collections.abc import Iterator

import numpy as np

from .fitting import Model, Trees
from .judging import Thresholds
from .rows import Array

EXITS = (12, 30, 70)  # numbers of trees
EXIT_MARGIN = 0.4


def thousandths(score: float) -> int:
    return round(1000 * score)


def nodes_of(trees: Trees) -> list[Array]:
    # scikit-learn has no public view of these.
    return [predictors[0].nodes for predictors in trees._predictors]


def spell(nodes: Array, at: int, used: list[int], offset: float) -> str:
    node = nodes[at]
    if node["is_leaf"]:
        return str(thousandths(node["value"] + offset))
    branches = (spell(nodes, node[side], used, offset) for side in ("left", "right"))
    return " ".join((f"{used.index(node['feature_idx'])}:{int(node['num_threshold'])}", *branches))


def exit_floors(trees: Trees, features: Array, least: float) -> dict[int, float]:
    """After each exit's number of trees, the sum below which no example went on to reach `least`."""
    reaching = features[trees.decision_function(features) >= least]
    stages = enumerate(trees.staged_decision_function(reaching), 1) if len(reaching) else iter(())
    return {count: float(np.quantile(sums, 0.002)) - EXIT_MARGIN for count, sums in stages if count in EXITS}


def tree_lines(trees: Trees, used: list[int], floors: dict[int, float]) -> Iterator[str]:
    for index, nodes in enumerate(nodes_of(trees)):
        if index in floors:
            yield f"exit {thousandths(floors[index])}"
        yield "tree " + spell(nodes, 0, used, 0 if index else trees._baseline_prediction.item())


def model_text(model: Model, thresholds: Thresholds, table: Array) -> str:
    """`table` has rows like those that the model will meet."""
    used = sorted({int(node["feature_idx"]) for trees in (model.question, model.tie)
                   for nodes in nodes_of(trees) for node in nodes if not node["is_leaf"]})
    unequal, equal = table["features"][~table["is_equal"]], table["features"][table["is_equal"]]
    return "\n".join([
        "# Written by scripts/train. docs/binding.md explains it.",
        *(f"feature {model.feature_names[index]}" for index in used),
        f"question {thousandths(thresholds.questioned)}",
        *tree_lines(model.question, used, exit_floors(model.question, unequal, thresholds.questioned - 2)),
        f"tie {thousandths(thresholds.tied)} {thousandths(thresholds.traced)}",
        *tree_lines(model.tie, used, exit_floors(model.tie, equal, thresholds.traced)),
    ]) + "\n"
