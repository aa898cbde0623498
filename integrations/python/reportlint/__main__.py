"""`python -m reportlint` runs the program."""

import os
import sys

from ._program import find_program

if __name__ == "__main__":
    os.execv(find_program(), ["reportlint", *sys.argv[1:]])
