"""Looking ahead at deals: picking a game number, and how long a game will take."""

from cardwar.game import Game
from cardwar.pace import USUAL_PACE
from cardwar.page.state.setup import Setup
from cardwar.rules import LENGTHS, Rules

HIGHEST_NUMBER = 999_999
SHORT_GAME = 60
SEARCH_FLIPS = 30_000  # some house rules have no such deal, and the page must not hang on them


def pick_number(setup: Setup, entropy: int) -> tuple[int, bool]:
    """A game number from a random start, and whether its deal is of the kind asked for.

    The test never looks at who wins.
    """
    start = entropy % HIGHEST_NUMBER
    flips = tried = 0
    while setup.deal != "any" and flips < SEARCH_FLIPS:
        number = (start + tried) % HIGHEST_NUMBER + 1
        if setup.deal == "war":
            game = Game(number, setup.rules)
            fits = any(len(flip.rounds) > 1 for flip in game)
        else:
            game = Game(number, setup.rules, max_flips=SHORT_GAME)
            fits = game.play().reason != "cut-off"
        if fits:
            return number, True
        flips += game.flips + 10  # dealing costs about as much as ten flips
        tried += 1
    return start + 1, setup.deal == "any"


def minutes(seed: int, rules: Rules) -> dict[str, int]:
    """About how long this deal takes at each length."""
    games = {length: Game(seed, rules._replace(limit=limit)) for length, limit in LENGTHS.items()}
    for game in games.values():
        game.play()
    return {
        length: max(1, round(USUAL_PACE.minutes(game.flips, game.wars)))
        for length, game in games.items()
    }
