"""Turns a report, its data and the options into files and a command line."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Optional, TypedDict, Union

from ._program import Error, Json, run

FilePath = Union[str, os.PathLike[str]]
Report = Union[str, bytes, os.PathLike[str]]
Data = Union[Mapping[str, Any], FilePath, Sequence[Union[Mapping[str, Any], FilePath]], None]


class Options(TypedDict, total=False):
    """The program's options of the same names."""

    name: str  # of a report in memory; its extension gives the format, else the content does
    profile: str
    config: FilePath
    select: Sequence[str]
    ignore: Sequence[str]
    encoding: str
    force: bool
    track_changes: bool
    timeout: int
    strict: bool
    ties: FilePath
    sources: Sequence[FilePath]
    baseline: FilePath


_PATH_OPTIONS = {"config": "--config", "ties": "--ties", "sources": "--source", "baseline": "--baseline"}


def _as_json(value: object) -> object:
    """Decimals, dates and NumPy's numbers are common in data, and `json` knows none of them."""
    if isinstance(value, Mapping):
        return dict(value)
    for method in ("tolist", "isoformat", "__float__"):
        if hasattr(value, method):
            return getattr(value, method)()
    raise TypeError(f"a {type(value).__name__} is not JSON")


def _json_text(data: Mapping[str, Any]) -> str:
    try:
        text = json.dumps(data, default=_as_json)
    except (TypeError, ValueError) as error:
        raise Error(f"data: {error}; give numbers, text, lists and dictionaries") from error
    # NaN is how pandas spells a missing value.
    return json.dumps(json.loads(text, parse_constant=lambda _: None))


class Call:
    """One run of the program, with a scratch folder for whatever is in memory."""

    def __init__(self, scratch: Path, report: Report, options: Options) -> None:
        unknown = sorted(set(options) - set(Options.__annotations__))
        if unknown:
            raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
        self._scratch = scratch
        self._words: list[str] = []
        self.in_memory = isinstance(report, (str, bytes))
        if isinstance(report, (str, bytes)):
            self.path = self._save_report(report, options)
        else:
            self.path = Path(report)
            if self.path.is_dir():
                raise Error(f"{self.path}: is a folder; name one report")
        for name, value in options.items():
            self._add_option(name, value)

    def _save_report(self, report: Union[str, bytes], options: Options) -> Path:
        # A folder of its own, with an empty configuration, so that nothing is found beside or above it.
        path = self._scratch / "report" / Path(options.get("name", "report")).name
        path.parent.mkdir()
        (self._scratch / "reportlint.toml").touch()
        if isinstance(report, bytes):
            path.write_bytes(report)
            return path
        if len(report) < 256 and report.endswith((".md", ".html", ".docx")) and len(report.split()) == 1:
            raise Error(f"{report}: a str is a report's text; to name a file, pass pathlib.Path({report!r})")
        try:
            path.write_bytes(report.encode())
        except UnicodeEncodeError as error:
            raise Error(f"report: character {error.start} is a lone surrogate; remove it") from error
        self._words.append("--encoding=UTF-8")
        return path

    def _add_option(self, name: str, value: Any) -> None:
        if name == "name" or value is None or value is False:
            return
        items: list[Any] = [value] if isinstance(value, (str, int, os.PathLike)) else list(value)
        for item in items:
            if name in _PATH_OPTIONS:
                self._words.append(f"{_PATH_OPTIONS[name]}={os.path.abspath(item)}")
            else:
                self._words.append("--" + name.replace("_", "-") + ("" if item is True else f"={item}"))

    def add_data(self, option: str, data: Data) -> None:
        if data is None:
            return
        items = [data] if isinstance(data, (Mapping, str, os.PathLike)) else data
        for index, item in enumerate(items):
            if isinstance(item, Mapping):
                path = self._scratch / f"{option.lstrip('-')}{index + 1 if len(items) > 1 else ''}.json"
                path.write_text(_json_text(item), encoding="ascii")
                self._words.append(f"{option}={path}")
            else:
                self._words.append(f"{option}={os.path.abspath(item)}")

    def read(self) -> bytes:
        try:
            return self.path.read_bytes()
        except OSError as error:
            raise Error(f"{self.path}: cannot be read: {error.strerror}; check the path") from error

    def run(self, command: str, *words: str) -> Json:
        folder: Optional[Path] = self.path.parent if self.in_memory else None
        name = self.path.name if self.in_memory else str(self.path)
        name = "./-" if name == "-" else name
        try:
            entry = run([command, "--format=json", *self._words, *words, "--", name], folder)
        except Error as error:
            raise Error(self._shown(str(error))) from None
        entry["data"] = [self._shown(path) for path in entry["data"]]
        return entry

    def _shown(self, text: str) -> str:
        return text.replace(f"{self._scratch}{os.sep}", "")
