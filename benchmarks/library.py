"""Times calls of the Python API, each in a new Python: python benchmarks/library.py

The first call pays for loading Numba, if it needs it; the best of the next three does not.
"""

import sys

from commands import timed

CALLS = [
    "Game(7).play()",
    "list(Game(7))",
    "trace([[2, 4, 3], [5, 1]], PRESETS['study'])",
    "simulate(PRESETS['pip'], 100)",
    "simulate(PRESETS['pip'], 1_000_000)",
    "count(9)",
    "count(15)",
    "count(19)",
    "loops(41)",
    "endless(100)",
]
SCRIPT = """
import sys, timeit
from cardwar import PRESETS, Game
from cardwar.lab.count import count
from cardwar.lab.loops import endless, loops
from cardwar.lab.simulate import simulate
from cardwar.lab.trace import trace
first, *later = timeit.repeat(sys.argv[1], globals=globals(), number=1, repeat=4)
print(first, min(later))
"""


def main():
    print(f"{'Call':48}{'first, ms':>12}{'again, ms':>12}{'peak MB':>9}")
    for call in CALLS:
        timed(sys.executable, "-c", SCRIPT, call)  # fills the compile cache
        run = timed(sys.executable, "-c", SCRIPT, call)
        first, again = (1000 * float(seconds) for seconds in run.output.split())
        print(f"{call:48}{first:12.1f}{again:12.1f}{run.megabytes:9.0f}", flush=True)


if __name__ == "__main__":
    main()
