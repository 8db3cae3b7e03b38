"""The page's HTML, with its own parts and its words filled in."""

import html
import re
from pathlib import Path
from string import Template

from cardwar.text import Message

PARTS = {"symbols": "symbols.svg", "pip": "pip.svg", "settings": "settings.html"}


def worded(markup: str) -> str:
    """Put the catalogue's text in place of each `{{some.key}}`."""
    return re.sub(r"\{\{([\w.-]+)\}\}", lambda key: html.escape(str(Message(key[1]))), markup)


def page_template(web: Path) -> str:
    """index.html, with the placeholders that `pages` fills still in it."""
    parts = {name: (web / path).read_text(encoding="utf-8") for name, path in PARTS.items()}
    page = Template((web / "index.html").read_text(encoding="utf-8"))
    return worded(page.safe_substitute(parts))
