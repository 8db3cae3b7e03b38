"""Who led when, for grown-ups: a picture, and the same in words."""

from cardwar.page.narrator import Narrator
from cardwar.page.show.views import View
from cardwar.page.state.match import Match


def view(match: Match, narrator: Narrator) -> View:
    leads = [sum(turn.flip.piles[0]) - sum(turn.flip.piles[1]) for turn in match.turns]
    parts: View = {
        "lead-picture": {"html": _picture(leads)},
        "lead-words": {"text": narrator.who_led([int(lead < 0) for lead in leads if lead])},
    }
    names = enumerate(narrator.players)
    return parts | {f"lead-name-{seat}": {"text": player.name} for seat, player in names}


def _picture(leads: list[int]) -> str:
    """The first player's lead above the line, and the second's below."""
    most = max(4, *map(abs, leads))
    across = 300 / len(leads)
    points = " ".join(
        f"{flips * across:.1f},{50 - 46 * lead / most:.1f}"
        for flips, lead in enumerate([0, *leads])
    )
    halves = "".join(
        f'<svg y="{top}" width="300" height="50" viewBox="0 {top} 300 50">'
        f'<polygon data-seat="{seat}" points="{points} 300,50"/></svg>'
        for seat, top in enumerate((0, 50))
    )
    return (
        f'<svg viewBox="0 0 300 100" preserveAspectRatio="none">{halves}'
        f'<path d="M0 50H300"/><polyline points="{points}"/></svg>'
    )
