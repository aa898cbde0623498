"""Running training_examples, and reading what it writes."""
import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from accuracy.case import Case
from accuracy.program import Refusal
from accuracy.spans import apply_edits
from numpy.typing import NDArray

from .versions import Purpose, Version

Array = NDArray[Any]
FIELDS = [
    ("report", "i4"),
    ("start", "i4"),
    ("end", "i4"),
    ("fact", "i4"),
    ("value", "f4"),
    ("is_equal", "?"),
    ("is_plain_tie", "?"),
    ("is_plainly_labelled", "?"),
    ("is_certain", "?"),
]


@dataclass(frozen=True)
class Rows:
    feature_names: list[str]
    facts: list[dict[str, str]]
    table: Array


def read_rows(tool: Path, case: Case, versions: Sequence[Version]) -> Rows:
    with tempfile.TemporaryDirectory(prefix="reportlint-train-") as folder:
        arguments = [str(tool), *map(str, case.data), "--"]
        for index, version in enumerate(versions):
            path = Path(folder, f"{index}-{case.report_name}")
            path.write_bytes(apply_edits(case.report, version.edits))
            if version.purpose == Purpose.WITHHELD:
                arguments += ["--without", ",".join(map(str, version.facts))]
            arguments.append(str(path))
        done = subprocess.run(arguments, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode != 0:
        raise Refusal(done.stderr.decode(errors="replace").strip())
    first_line, _, body = done.stdout.partition(b"\n")
    head = json.loads(first_line)
    layout = np.dtype([*FIELDS, ("features", "u1", (len(head["features"]),))])
    return Rows(head["features"], head["facts"], np.frombuffer(body, layout))
