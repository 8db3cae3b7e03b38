"""`cardwar site`: write the web page from the installed package."""

import argparse
import tempfile
from pathlib import Path

from cardwar.site import write_site
from cardwar.site.wheel import repack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Needs Node 20 or later, and downloads Pyodide with npm."
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write the site")


def run(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        write_site(repack(Path(scratch)), args.folder)
    print(f"Wrote {args.folder}. Open {args.folder / 'index.html'} to play.")
