"""The page's address: forgiving to read, always written one way."""

from urllib.parse import parse_qsl, urlencode

from cardwar.errors import CardwarError
from cardwar.page.state.setup import NAMES, Setup, Words, read_setup, spell_setup
from cardwar.rules.options import OPTIONS, quoted, tidy

SWITCHES = {"ask", *(name for name, option in OPTIONS.items() if option.values is bool)}


def read_address(query: str) -> tuple[Setup, list[str]]:
    """A playable setup from any query string, and the reasons for what had to be ignored."""
    given, ignored = _named_values(query)
    try:
        return read_setup(given), ignored
    except CardwarError:
        pass
    kept: Words = {}
    reasons: dict[str, str] = {}
    # Twice over, since a value can need a later one: 52 ranks fit once there is only one suit.
    for name in [name for name in NAMES if name in given] * 2:
        try:
            read_setup(kept | {name: given[name]})
        except CardwarError as error:
            reasons[name] = str(error)
        else:
            kept[name] = given[name]
            reasons.pop(name, None)
    return read_setup(kept), ignored + list(reasons.values())


def write_address(setup: Setup) -> str:
    return "?" + urlencode(spell_setup(setup))


def _named_values(query: str) -> tuple[Words, list[str]]:
    """The parameters that are ours. Others, such as tracking tags, are passed over in silence."""
    given: Words = {}
    ignored: dict[str, str] = {}
    # Mail and chat programs escape the `&`, or add a second `?` of their own.
    query = query.replace("&amp;", "&").replace("?", "&")
    for key, value in parse_qsl(query, keep_blank_values=True):
        name = tidy(key)
        if name in SWITCHES and not value.strip():
            value = "1"
        if name == "limit":
            ignored[name] = "limit is set here by length: quick, medium or whole"
        elif name in NAMES and tidy(given.setdefault(name, value)) != tidy(value):
            ignored[name] = f"{name} is given more than once, so {quoted(value)} was left out"
    return given, list(ignored.values())
