"""What the commands return. Every `start` and `end` slices the report's text."""

from dataclasses import dataclass, field
from typing import Literal, Optional

from ._program import Json
from ._text import Text

Severity = Literal["BLOCKER", "MAJOR", "MINOR"]
Tick = Literal["tied", "close", "traced", "derived", "accepted", "wrong", "open"]
Verdict = Literal["PASS", "PASS_WITH_FLAGS", "CRITICAL_FLAG", "FAIL"]


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Fix:
    title: str
    edits: list[Edit]  # sorted; apply the last first


@dataclass(frozen=True)
class _Placed:
    start: int  # equal to `end` for what is about the whole report
    end: int
    line: int
    column: int
    part: Optional[str]  # for DOCX, the part of the archive, in which offsets count bytes
    place: Optional[str]  # in words, in a format that has no lines


@dataclass(frozen=True)
class Related(_Placed):
    message: str


@dataclass(frozen=True)
class Finding(_Placed):
    rule: str
    severity: Severity
    message: str
    metric: Optional[str]
    detail: Optional[str]
    related: list[Related]
    fix: Optional[Fix]  # safe
    suggestion: Optional[Fix]  # needs a person's consent


@dataclass(frozen=True)
class Claim(_Placed):
    text: str
    value: float  # signed, in base units: dollars rather than millions, percent in points
    kind: str
    currency: Optional[str]
    tick: Tick
    source: Optional[str]  # the file with the path, cell or page, or the working
    metric: Optional[str]
    entity: Optional[str]
    expected: Optional[float]
    evidence: list[str]


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    ready_for_delivery: bool
    profile: str
    data: list[str]
    findings: list[Finding]
    ticks: dict[Tick, int]
    skipped: dict[str, str]  # each rule that did not run, and why
    text: Optional[str] = field(repr=False)  # with its own line ends; None for DOCX


@dataclass(frozen=True)
class Fixed(Result):
    """`text` is the new report, and `findings` are what remains in it."""

    changed: bool
    fixed: list[Finding]  # placed in the old text
    content: bytes = field(repr=False)  # the new file


def _place(entry: Json, text: Text) -> Json:
    return {"start": text.index(entry["start"]), "end": text.index(entry["end"]), "line": entry["line"],
            "column": entry["column"], "part": entry.get("part"), "place": entry.get("place")}


def _fix_of(entry: Optional[Json], text: Text) -> Optional[Fix]:
    if entry is None:
        return None
    edits = [Edit(text.index(edit["start"]), text.index(edit["end"]), edit["text"])
             for edit in entry["edits"]]
    return Fix(entry["title"], edits)


def finding_of(entry: Json, text: Text) -> Finding:
    related = [Related(**_place(other, text), message=other["message"]) for other in entry.get("related", [])]
    return Finding(**_place(entry, text), rule=entry["rule"], severity=entry["severity"],
                   message=entry["message"], metric=entry.get("metric"), detail=entry.get("detail"),
                   related=related, fix=_fix_of(entry.get("fix"), text),
                   suggestion=_fix_of(entry.get("suggestion"), text))


def claim_of(entry: Json, text: Text) -> Claim:
    return Claim(**_place(entry, text), text=entry["text"], value=entry["value"], kind=entry["kind"],
                 currency=entry.get("currency"), tick=entry["tick"], source=entry.get("source"),
                 metric=entry.get("metric"), entity=entry.get("entity"), expected=entry.get("expected"),
                 evidence=entry["evidence"])


def result_of(entry: Json, text: Text) -> Result:
    return Result(verdict=entry["result"], ready_for_delivery=entry["ready_for_delivery"],
                  profile=entry["profile"], data=entry["data"],
                  findings=[finding_of(finding, text) for finding in entry["findings"]],
                  ticks=entry["coverage"]["ticks"],
                  skipped={skipped["rule"]: skipped["reason"] for skipped in entry["skipped"]},
                  text=text.value)
