"""Reading a numeral, and writing another value in its style."""
import re
from dataclasses import dataclass

MYRIAD = 10_000
PLAIN = r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+|,[0-9]{1,2})?(?![0-9])"
NUMERAL = re.compile(rf"(?:(?P<myriads>[0-9][0-9,]*)(?P<myriad_word>[조억만] ?))?(?P<units>{PLAIN})")


@dataclass(frozen=True)
class Numeral:
    """Digits with no sign or unit. The value of 3조 2,150 is 32,150, of the 억 that follows it."""

    value: float
    decimals: int
    has_decimal_comma: bool
    is_grouped: bool
    myriad_word: str

    @property
    def step(self) -> float:
        """The worth of the last digit shown."""
        return 10.0 ** -self.decimals

    def spell(self, value: float) -> str:
        value = round(value, self.decimals)
        if self.myriad_word and value >= MYRIAD:
            myriads, units = divmod(value, MYRIAD)
            return f"{myriads:,.0f}{self.myriad_word}{self.spell(units)}"
        digits = f"{value:{',' if self.is_grouped else ''}.{self.decimals}f}"
        return digits.replace(".", ",") if self.has_decimal_comma else digits


def read_numeral(text: str) -> Numeral:
    match = NUMERAL.fullmatch(text)
    if not match:
        raise ValueError(f"'{text}' is not a numeral")
    units, decimal_commas = re.subn(r",(?=[0-9]{1,2}$)", ".", match["units"])
    value = float(units.replace(",", ""))
    return Numeral(
        value=value + MYRIAD * int((match["myriads"] or "0").replace(",", "")),
        decimals=len(units.partition(".")[2]),
        has_decimal_comma=decimal_commas > 0,
        is_grouped="," in units or (value < 1000 and not decimal_commas),
        myriad_word=match["myriad_word"] or "",
    )


def find_numerals(text: str) -> list[Numeral]:
    return [read_numeral(match[0]) for match in NUMERAL.finditer(text)]
