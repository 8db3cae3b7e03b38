"""The page's HTML, with its parts, seats and choices written out and its words filled in."""

import html
import re
from pathlib import Path
from string import Template

from cardwar.page.narrator import FRIENDS
from cardwar.page.show.lines import MOST_STONES
from cardwar.page.show.pieces import FACES, PIECES
from cardwar.page.show.settings import CHOICES, SWITCHES
from cardwar.page.state.album import STICKERS
from cardwar.page.state.preferences import ANIMALS, BACKS
from cardwar.page.state.setup import SEATS
from cardwar.text import Message

SHUFFLED = 8  # cards in Pip's wings while Python loads
CONFETTI = 18
MARKS = "".join(
    f'<svg class="{mark}" aria-hidden="true"><use href="#icon-{icon}"/></svg>'
    for mark, icon in (("right", "yes"), ("wrong", "retry"), ("finger", "hand"))
)


def worded(markup: str) -> str:
    """Put the catalogue's text in place of each `{{some.key}}`."""
    return re.sub(r"\{\{([\w.-]+)\}\}", lambda key: html.escape(str(Message(key[1]))), markup)


def page_template(web: Path) -> str:
    """index.html, with the placeholders that `pages` fills still in it."""
    page = _fill(
        web / "index.html",
        symbols=_fill(web / "symbols.svg"),
        icons=_fill(web / "art/icons.svg"),
        stickers=_fill(web / "art/stickers.svg"),
        cast="".join(f'<template id="cast-{n}">{_actor(web, n)}</template>' for n in FRIENDS),
        table=_table(web),
        sheet=_sheet(web),
    )
    return worded(page)


def _fill(file: Path, /, **parts: object) -> str:
    return Template(file.read_text(encoding="utf-8")).safe_substitute(parts).strip()


def _word(key: str) -> str:
    return "{{" + key + "}}"


def _actor(web: Path, name: str) -> str:
    return _fill(web / f"art/cast/{name}.html")


def _table(web: Path) -> str:
    """Until Python has started, Pip is alone at the table, and shuffles."""
    waiting = {"actor": "", "mood": "wave", "poke": "animal"}
    pip = {"actor": _actor(web, "pip"), "mood": "shuffle", "poke": "pip"}
    seats = [
        _fill(web / "parts/seat.html", seat=seat, marks=MARKS, **(pip if seat == 1 else waiting))
        for seat in range(SEATS)
    ]
    buttons = [
        _fill(web / "parts/button.html", seat=seat, id=f"flip-{seat}", flags="hidden")
        for seat in range(1, SEATS)
    ]
    pieces = [
        f'<div class="piece" id="{piece}" data-at="deck"{" hidden" * (number >= SHUFFLED)}>'
        f'<i id="{face}"></i></div>'
        for number, (piece, face) in enumerate(zip(PIECES, FACES, strict=True))
    ]
    flip = _fill(web / "parts/button.html", seat=0, id="flip", flags="autofocus")
    return _fill(
        web / "parts/table.html",
        seats="".join(seats),
        buttons="".join([flip, *buttons]),
        pieces="".join(pieces),
        stones="".join(f'<i id="stone-{stone}"></i>' for stone in range(MOST_STONES)),
        confetti="<i></i>" * CONFETTI,
        marks=MARKS,
    )


def _sheet(web: Path) -> str:
    switches = [
        f'<button role="switch" aria-checked="false" id="toggle-{name}" data-command="toggle" '
        f'value="{name}">{_word(f"toggle.{name}")}</button>'
        for name in SWITCHES
    ]
    groups = {f"set_{name.replace('-', '_')}": _group(name) for name in CHOICES}
    animals = [
        f'<button value="{name}"><span class="actor still" id="choose-{name}" data-mood="calm">'
        f"</span>{_word(f'name.{name}')}</button>"
        for name in ANIMALS
    ]
    backs = [
        f'<button value="{name}"><i data-back="{name}"></i>{_word(f"back.{name}")}</button>'
        for name in BACKS
    ]
    album = [
        f'<div id="held-{name}" role="img" data-value="sticker">'
        f'<svg><use id="picture-{name}"/></svg><b id="times-{name}"></b></div>'
        for name in STICKERS
    ]
    return _fill(
        web / "parts/sheet.html",
        settings=_fill(web / "parts/settings.html", switches="".join(switches), **groups),
        animals="".join(animals),
        backs="".join(backs),
        album="".join(album),
    )


def _group(name: str) -> str:
    buttons = (f'<button value="{v}">{_word(f"{name}.{v}")}</button>' for v in CHOICES[name])
    legend = f"<legend>{_word(f'set.{name}')}</legend>"
    return f'<fieldset name="{name}" id="set-{name}">{legend}{"".join(buttons)}</fieldset>'
