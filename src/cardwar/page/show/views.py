"""The table as changes to the page's elements.

A view maps an element's id to what it should hold: `text`, `html` (art only), `items` of a list,
a field's `value`, the `chosen` and `barred` choices of a group, a `--variable`, or an attribute,
which None removes.
"""

from cardwar.page import wording
from cardwar.page.show import art
from cardwar.page.show.scenes import Scene, Staging
from cardwar.page.state.match import Match
from cardwar.rules import Collect, Compare

View = dict[str, dict[str, object]]


def shown(visible: object) -> dict[str, object]:
    return {"hidden": None if visible else ""}


def flag(value: object) -> str:
    return "true" if value else "false"


def pip_mood(scene: Scene) -> str:
    if scene.stage == "over":
        return "cheer"
    if scene.stage in ("won", "taken") and scene.winner is not None:
        return "happy" if scene.winner == 1 else "clap"
    return "wow" if scene.at_war else "calm"


def table_view(scene: Scene, match: Match, staging: Staging) -> View:
    counts = [sum(piles) for piles in scene.piles]
    over, asking = scene.stage == "over", scene.stage == "asking"
    view: View = {
        "table": {
            "data-stage": scene.stage,
            "data-gate": scene.gate,
            "data-kept": None,  # the shim's mark for a press made before Python was ready
            "data-ask": flag(staging.ask),
            "data-war": flag(scene.at_war),
            "data-mood": pip_mood(scene),
            "data-players": "2" if staging.two_people else "1",
            "data-collect": str(match.rules.collect),
        },
        "status": {"text": scene.status},
        "status-across": {"text": scene.status},
        "bar": {
            "--share": counts[0] / sum(counts) if any(counts) else 0.5,
            "aria-label": staging.narrator.holdings(counts),
        },
        "same": shown(asking),
        "ending": shown(over),
    }
    for player in range(2):
        view |= _seat(player, scene, match, staging) | _cards(player, scene, staging)
    if over:
        view |= _ending(scene, match, staging)
    return view


def _seat(player: int, scene: Scene, match: Match, staging: Staging) -> View:
    narrator, piles = staging.narrator, scene.piles[player]
    label = {"over": wording.PLAY_AGAIN, "asking": wording.HELP_ME}.get(scene.stage, wording.FLIP)
    named = staging.two_people and label == wording.FLIP
    resting = scene.stage == "over" and scene.gate == "shut"
    has_won_pile = match.rules.collect == Collect.WON_PILE
    return {
        f"name-{player}": {"text": narrator.players[player].name},
        f"draw-{player}": {"data-empty": flag(not piles.draw)},
        f"draw-count-{player}": {"text": piles.draw},
        f"won-{player}": {"data-empty": flag(not piles.won), **shown(has_won_pile)},
        f"won-count-{player}": {"text": piles.won},
        ("flip", "flip-1")[player]: {
            "aria-disabled": "true" if resting else None,
            "data-done": flag(scene.gate == "second" and scene.up[player].up),
        },
        f"flip-label-{player}": {"text": label},
        f"flip-name-{player}": {"text": narrator.players[player].name if named else ""},
        f"lead-name-{player}": {"text": narrator.players[player].name},
    }


def _cards(player: int, scene: Scene, staging: Staging) -> View:
    narrator, lay, asking = staging.narrator, scene.up[player], scene.stage == "asking"
    decided = scene.stage in ("won", "taken") and scene.winner is not None
    spoils = scene.spoils[player]
    return {
        f"side-{player}": {
            "data-result": ("win" if scene.winner == player else "lose") if decided else None,
            "data-up": "1" if narrator.compare == Compare.HIGH else "2",
        },
        f"up-{player}": {
            "html": "".join(map(art.face, lay.up)),
            "aria-label": narrator.choice(player, lay) if lay.up else None,
            "role": "img" if lay.up else None,
        },
        f"pick-{player}": {
            **shown(asking),
            "aria-label": narrator.choice(player, lay) if asking else None,
        },
        f"working-{player}": {"text": narrator.working(lay, scene.solved)},
        f"spoils-{player}": {
            "html": "".join(art.small_face(card) if up else art.BACK for card, up in spoils),
            "--cards": len(spoils),
        },
    }


def _ending(scene: Scene, match: Match, staging: Staging) -> View:
    narrator, leads = staging.narrator, match.leads
    return {
        "headline": {"text": narrator.headline(scene.winner)},
        "farewell": {"text": narrator.farewell(scene.winner)},
        "lead": shown(staging.preferences.picture),
        "lead-picture": {"html": art.lead_picture(leads)},
        "lead-words": {"text": narrator.who_led(leads)},
    }
