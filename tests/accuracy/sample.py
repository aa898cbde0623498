"""Cases made in a test."""
import tempfile
from pathlib import Path

from accuracy.case import Case
from accuracy.reading import read_cases


def case_of_files(files: dict[str, str]) -> Case:
    with tempfile.TemporaryDirectory() as parent:
        folder = Path(parent, "plain-ACME")
        folder.mkdir()
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        return read_cases(Path(parent))[0]


def case_of(report: str) -> Case:
    return case_of_files({"report.md": report, "data.json": "{}"})
