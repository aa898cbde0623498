"""Places in a report, and edits to them. Offsets count bytes, as reportlint's do."""
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Span:
    start: int
    end: int

    def within(self, text: bytes) -> bytes:
        return text[self.start:self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, order=True)
class Edit:
    span: Span
    text: bytes

    @property
    def growth(self) -> int:
        return len(self.text) - (self.span.end - self.span.start)


def apply_edits(text: bytes, edits: Iterable[Edit]) -> bytes:
    for edit in sorted(edits, reverse=True):
        text = text[:edit.span.start] + edit.text + text[edit.span.end:]
    return text


def span_after(span: Span, edits: Iterable[Edit]) -> Span:
    """Where a span lies once the edits are made. It may hold an edit whole, but not part of one."""
    start, end = span.start, span.end
    for edit in edits:
        start += edit.growth if edit.span.end <= span.start else 0
        end += edit.growth if edit.span.end <= span.end else 0
    return Span(start, end)


def undoing(edits: Iterable[Edit], original: bytes) -> list[Edit]:
    """The edits that turn the edited text back into the original."""
    made = list(edits)
    return [Edit(span_after(edit.span, made), edit.span.within(original)) for edit in made]
