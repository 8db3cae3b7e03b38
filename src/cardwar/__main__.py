"""`python -m cardwar` is the `cardwar` command."""

import sys

from cardwar.cli import main

if __name__ == "__main__":
    sys.exit(main())
