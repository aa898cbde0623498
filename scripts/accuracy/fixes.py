"""Judging a fix by the report that it leaves."""
import os.path
import re

from .numerals import NUMERAL, Numeral, find_numerals

CORRECTION_MARK = re.compile(r" ?\\?\[(?:corrected|정정|수정)\\?\]")


def is_same_figure(written: Numeral, original: Numeral) -> bool:
    # The data may have more digits than the author gave, or round the other way.
    return abs(written.value - original.value) < 1.01 * max(written.step, original.step)


def differing_lines(first: str, second: str) -> tuple[str, str]:
    """Each text less the lines at either end that both have."""
    start = os.path.commonprefix([first, second]).rfind("\n") + 1
    shared_end = os.path.commonprefix([first[start:][::-1], second[start:][::-1]]).rfind("\n") + 1
    return first[start:len(first) - shared_end], second[start:len(second) - shared_end]


def restores(fixed: bytes, original: bytes) -> bool:
    """Whether the fixed report says what the original did, marks of correction apart."""
    now, before = differing_lines(CORRECTION_MARK.sub("", fixed.decode(errors="replace")),
                                  CORRECTION_MARK.sub("", original.decode(errors="replace")))
    return (NUMERAL.sub("0", now) == NUMERAL.sub("0", before)
            and all(map(is_same_figure, find_numerals(now), find_numerals(before))))
