"""Finds the program and runs it. A parser's abort therefore never reaches the caller's process."""

import functools
import importlib.metadata
import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Optional

Json = dict[str, Any]


class Error(Exception):
    """A report, data or option that cannot be used. The message gives the cause and the remedy."""


@functools.cache
def _packaged_program() -> Optional[str]:
    try:
        files = importlib.metadata.files("reportlint") or []
    except importlib.metadata.PackageNotFoundError:
        return None
    recorded = [Path(str(file.locate())) for file in files if file.name == "reportlint"]
    # `pip install --target` moves the program after recording it.
    moved = Path(__file__).parent.parent / "bin" / "reportlint"
    return next((os.path.normpath(path) for path in [moved, *recorded] if path.is_file()), None)


def find_program() -> str:
    """$REPORTLINT_PROGRAM, or else the program that came in the wheel, or else the one on PATH."""
    program = os.environ.get("REPORTLINT_PROGRAM") or _packaged_program() or shutil.which("reportlint")
    if program is None:
        raise Error("the reportlint program was not found; install the wheel, or set REPORTLINT_PROGRAM")
    return os.path.abspath(program) if os.sep in program else program


def run(words: Sequence[str], folder: Optional[Path]) -> Json:
    """The JSON entry of the one report that `words` name."""
    program = find_program()
    try:
        done = subprocess.run([program, *words], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        raise Error(f"{program}: cannot be run: {error.strerror}; install the wheel again") from error
    try:
        entries: list[Json] = json.loads(done.stdout)["files"]
    except ValueError:
        message = done.stderr.decode(errors="replace").strip().removeprefix("reportlint: error: ")
        raise Error(message or f"{program}: ended with status {done.returncode}") from None
    if not entries:
        raise Error(f"{words[-1]}: the configuration excludes it; take it out of `exclude`")
    if "error" in entries[0]:
        raise Error(entries[0]["error"])
    return entries[0]
