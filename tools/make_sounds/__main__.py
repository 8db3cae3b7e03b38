"""python -m tools.make_sounds {effects,voice}"""

import argparse
from importlib import import_module

parser = argparse.ArgumentParser(description="Make the clips in web/sounds.")
parser.add_argument("part", choices=["effects", "voice"])
import_module(f"{__package__}.{parser.parse_args().part}").make()  # only the voice needs models
