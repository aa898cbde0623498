"""The worst scores that pass: --min-caught, --max-wrong-fixes and the like."""
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator

from .tally import MEASURES, Measure


def option_for(measure: Measure) -> str:
    return f"--{'min' if measure.higher_is_better else 'max'}-{measure.name.replace(' ', '-')}"


def add_floor_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("floors, which apply to the totals")
    for measure in MEASURES:
        group.add_argument(option_for(measure), dest=measure.name, type=float, metavar="N",
                           help=measure.meaning)


def broken_floors(options: Namespace, counts: Counter[str]) -> Iterator[str]:
    for measure in MEASURES:
        floor, value = getattr(options, measure.name), measure.of(counts) or 0
        if floor is not None and (value < floor if measure.higher_is_better else value > floor):
            yield f"{measure.name}: {round(value, 2):g} breaks {option_for(measure)} {floor:g}"
