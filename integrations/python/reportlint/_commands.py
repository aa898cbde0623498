"""The package's functions."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from ._inputs import Call, Data, Options, Report
from ._results import Claim, Fixed, Result, claim_of, finding_of, result_of
from ._text import Text

if TYPE_CHECKING:
    from typing_extensions import Unpack


def check(report: Report, data: Data = None, **options: Unpack[Options]) -> Result:
    """Finds what is wrong, and writes nothing. Findings are no exception; unusable input raises Error."""
    with TemporaryDirectory() as scratch:
        call = Call(Path(scratch), report, options)
        call.add_data("--data", data)
        entry = call.run("check")
        return result_of(entry, Text(call.read(), entry.get("encoding")))


def claims(report: Report, data: Data = None, **options: Unpack[Options]) -> list[Claim]:
    """Every number of the report, with its tick and source."""
    with TemporaryDirectory() as scratch:
        call = Call(Path(scratch), report, options)
        call.add_data("--data", data)
        entry = call.run("claims")
        text = Text(call.read(), entry.get("encoding"))
        return [claim_of(claim, text) for claim in entry["claims"]]


def fix(report: Report, data: Data = None, *, write: bool = True, flags: bool = True, marks: bool = True,
        unsafe_fixes: bool = False, **options: Unpack[Options]) -> Fixed:
    """Applies the safe fixes and flags what remains. A file is rewritten, unless `write` is false."""
    switches = {"--no-flags": not flags, "--no-marks": not marks, "--unsafe-fixes": unsafe_fixes}
    with TemporaryDirectory() as scratch:
        call = Call(Path(scratch), report, options)
        call.add_data("--data", data)
        return _rewrite(call, "fix", switches, None if write else Path(scratch, "output"))


def update(report: Report, old: Data, new: Data = None, *, write: bool = True, flags: bool = True,
           unsafe_fixes: bool = False, **options: Unpack[Options]) -> Fixed:
    """Rolls a report forward from the data that it was written from. It writes as `fix` does."""
    switches = {"--no-flags": not flags, "--unsafe-fixes": unsafe_fixes}
    with TemporaryDirectory() as scratch:
        call = Call(Path(scratch), report, options)
        call.add_data("--from", old)
        call.add_data("--data", new)
        return _rewrite(call, "update", switches, None if write else Path(scratch, "output"))


def _rewrite(call: Call, command: str, switches: dict[str, bool], output: Path | None) -> Fixed:
    words = [switch for switch, is_on in switches.items() if is_on]
    before = call.read()
    entry = call.run(command, *words, *([f"--output={output}"] if output else []))
    after = output.read_bytes() if output else call.read()
    old_text = Text(before, entry.get("encoding"))
    return Fixed(**vars(result_of(entry, Text(after, entry.get("encoding")))), changed=entry["changed"],
                 fixed=[finding_of(finding, old_text) for finding in entry["fixed"]], content=after)
