"""Checks the numbers in stock-research reports against their data, and mends the wrong ones.

A report is a `str` (its text), `bytes` (a file's content) or a `pathlib.Path` (a file).
"""

from ._commands import check, claims, fix, update
from ._inputs import Data, Options, Report
from ._program import Error, find_program
from ._results import Claim, Edit, Finding, Fix, Fixed, Related, Result

__all__ = [
    "Claim", "Data", "Edit", "Error", "Finding", "Fix", "Fixed", "Options", "Related", "Report", "Result",
    "check", "claims", "find_program", "fix", "update",
]
