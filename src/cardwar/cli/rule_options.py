"""The house rules as command-line options, the same for every command that plays."""

import argparse

from cardwar.options import OPTIONS, make_rules
from cardwar.rules import PRESETS, Choice, Rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules", "An option overrides its preset.")
    group.add_argument("--rules", metavar="PRESET", help=", ".join(PRESETS))
    for name, (about, values) in OPTIONS.items():
        if isinstance(values, range):
            group.add_argument(f"--{name}", metavar="N", help=about)
        elif issubclass(values, Choice):
            words = ", ".join(map(str, values))
            group.add_argument(f"--{name}", metavar="HOW", help=f"{about}: {words}")
        else:
            group.add_argument(f"--{name}", action=argparse.BooleanOptionalAction, help=about)


def given(args: argparse.Namespace) -> dict[str, object]:
    """The options that were typed, by name."""
    values = {name: getattr(args, name.replace("-", "_")) for name in OPTIONS}
    return {name: value for name, value in values.items() if value is not None}


def read(args: argparse.Namespace, default_preset: str) -> Rules:
    return make_rules(default_preset if args.rules is None else args.rules, **given(args))
