"""Running reportlint on many versions of a case's report at once."""
import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .case import Case
from .spans import Edit, Span

Json = dict[str, Any]


class ProgramError(Exception):
    """The program did not run, or did not answer."""


class Refusal(Exception):
    """The program would not check a case, as when it cannot read the data."""


@dataclass(frozen=True)
class Finding:
    span: Span
    rule: str
    message: str
    safe_fix: tuple[Edit, ...]


def read_span(entry: Json) -> Span:
    return Span(entry["start"], entry["end"])


def read_finding(entry: Json) -> Finding:
    edits = entry["fix"]["edits"] if entry.get("fix", {}).get("safe") else []
    safe_fix = tuple(Edit(read_span(edit), edit["text"].encode()) for edit in edits)
    return Finding(read_span(entry), entry["rule"], entry["message"], safe_fix)


@dataclass(frozen=True)
class Program:
    path: Path
    rules: Sequence[str]

    def findings(self, case: Case, reports: Sequence[bytes]) -> list[list[Finding]]:
        """For each report, the findings that have a place in it."""
        files = self.run(["check", "--select", ",".join(self.rules)], case, reports)
        return [[read_finding(entry) for entry in file["findings"] if entry["start"] < entry["end"]]
                for file in files]

    def ticks(self, case: Case, reports: Sequence[bytes]) -> list[list[Span]]:
        """For each report, the numbers that the program calls right."""
        files = self.run(["claims"], case, reports)
        return [[read_span(claim) for claim in file["claims"] if claim["status"] == "verified"]
                for file in files]

    def run(self, command: list[str], case: Case, reports: Sequence[bytes]) -> list[Json]:
        with tempfile.TemporaryDirectory(prefix="reportlint-score-") as batch:
            for index, report in enumerate(reports):
                # A folder each, since the report's name may choose its profile.
                folder = Path(batch, f"{index:06}")
                folder.mkdir()
                (folder / case.report_name).write_bytes(report)
            data = [f"--data={file}" for file in case.data]
            files = self.read_output([*command, "--format=json", *data, batch])
        for file in files:
            if "error" in file:
                raise Refusal(file["error"])
        if len(files) != len(reports):
            raise ProgramError(f"{case.name}: {len(files)} results came back for {len(reports)} reports")
        return files

    def read_output(self, arguments: list[str]) -> list[Json]:
        try:
            done = subprocess.run([self.path, *arguments], stdin=subprocess.DEVNULL, capture_output=True)
        except OSError as error:
            raise ProgramError(f"cannot run {self.path}: {error.strerror}") from error
        try:
            return list(json.loads(done.stdout)["files"])
        except (KeyError, ValueError) as error:
            complaint = done.stderr.decode(errors="replace").strip()
            raise ProgramError(f"no results from {self.path}, exit {done.returncode}: {complaint}") from error
