"""A report's bytes as a Python string, and the program's byte offsets as indexes into it."""

import bisect
import codecs
import re
from typing import Optional

_ZIP_AND_PDF = (b"PK\x03\x04", b"%PDF-")


def _codec_of(encoding: str) -> str:
    """The program uses ICU's names."""
    code_page = re.match(r"(?:windows|ibm)-(\d+)", encoding, re.IGNORECASE)
    for name in (encoding, f"cp{code_page[1]}" if code_page else ""):
        try:
            return codecs.lookup(name).name
        except LookupError:
            continue
    return "latin-1"  # one character for each byte, so offsets still slice


class Text:
    """`value` is None for a file that is not text, such as DOCX, and its offsets then stay as they are."""

    def __init__(self, stored: bytes, encoding: Optional[str]) -> None:
        self._stored = stored
        self._codec = _codec_of(encoding or "utf-8")
        self.value = None if stored.startswith(_ZIP_AND_PDF) else self._decode(stored)
        self._offsets = [0]
        self._indexes = [0]

    def _decode(self, stored: bytes) -> str:
        return stored.decode(self._codec, errors="replace")

    def index(self, offset: int) -> int:
        if self.value is None or len(self.value) == len(self._stored):
            return offset
        # Counts on from the nearest offset that was asked for before, so a whole result costs one pass.
        known = bisect.bisect_right(self._offsets, offset) - 1
        index = self._indexes[known] + len(self._decode(self._stored[self._offsets[known]:offset]))
        self._offsets.insert(known + 1, offset)
        self._indexes.insert(known + 1, index)
        return index
