"""Finding the cases in a folder, in either form."""
from pathlib import Path

from .case import Case, CaseError
from .inline_labels import find_report, read_inline_case
from .listed_labels import LIST_NAME, read_listed_case


def read_case(folder: Path) -> Case | None:
    if (folder / LIST_NAME).is_file():
        return read_listed_case(folder / LIST_NAME)
    report = find_report(folder)
    return read_inline_case(report) if report else None


def read_cases(folder: Path) -> list[Case]:
    """The case that the folder is, or else those directly inside it, by name."""
    if not folder.is_dir():
        raise CaseError(f"{folder}: no such folder")
    folder = folder.resolve()
    if case := read_case(folder):
        return [case]
    cases = [case for child in sorted(folder.iterdir()) if (case := read_case(child))]
    if not cases:
        raise CaseError(f"{folder}: no labelled report is in it")
    return cases
