"""The command line of scripts/score."""
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path

from . import table
from .case import Case, CaseError
from .floors import add_floor_options, broken_floors
from .planting import KINDS, plant_errors
from .program import Program, ProgramError
from .reading import read_cases
from .scoring import score_case
from .tally import Tally, total

DESCRIPTION = """\
Checks each labelled report untouched, then once for each label with that numeral made wrong.

kinds of error:
  near        out by 6% to 30%
  transposed  two neighbouring digits change places
  scale       out by a power of ten
  gross       out by a multiple, up to five
  borrowed    another fact's value, in the same unit
  stale       an old value, in every mention of the fact
"""
EPILOG = "Exits 0 if the floors hold, 1 if one does not, and 2 if a case or the program cannot be used."
NUMBER_RULES = "financial-consistency,blank-over-wrong,arithmetic,self-contradiction"


def parse_options(arguments: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(prog="scripts/score", description=DESCRIPTION, epilog=EPILOG,
                            formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER", help="a case, or a folder of them")
    parser.add_argument("-v", "--verbose", action="store_true", help="list each mistake of the program")
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[1] / "reportlint",
                        metavar="FILE", help="the reportlint to measure (default: build this clone's)")
    parser.add_argument("--rules", default=NUMBER_RULES, metavar="RULE,…",
                        help="whose findings count (default: %(default)s)")
    parser.add_argument("--kind", action="append", choices=KINDS, dest="kinds", metavar="KIND",
                        help="plant only this kind of error; may be repeated")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="draw other errors")
    add_floor_options(parser)
    return parser.parse_args(arguments)


def score_and_print(cases: Sequence[Case], options: Namespace) -> Tally:
    program = Program(options.program.absolute(), options.rules.split(","))
    kinds = options.kinds or list(KINDS)
    width = max(len(name) + 2 for name in [*kinds, *(case.name for case in cases)])
    print(table.header(width))
    tallies = []
    for case in cases:
        tally = score_case(case, list(plant_errors(case, kinds, options.seed)), program)
        tallies.append(tally)
        print(table.row(case.name, width, tally.counts), flush=True)
        if tally.refusal:
            print(f"    refused: {tally.refusal}")
        for detail in tally.details if options.verbose else ():
            print(f"    {detail}")
    totals = total(tallies)
    print("\n" + table.row("total", width, totals.counts))
    for kind in KINDS:
        if kind in totals.counts_by_kind:
            print(table.row(f"  {kind}", width, totals.counts_by_kind[kind]))
    return totals


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse_options(arguments)
    try:
        totals = score_and_print([case for folder in options.folders for case in read_cases(folder)], options)
    except (CaseError, ProgramError) as error:
        print(f"score: {error}", file=sys.stderr)
        return 2
    broken = list(broken_floors(options, totals.counts))
    sys.stdout.flush()
    for complaint in broken:
        print(f"score: {complaint}", file=sys.stderr)
    return 1 if broken else 0
