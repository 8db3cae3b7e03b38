"""`cardwar results --into PAGE`: the tables, written between two marks in a user's Markdown page.

The page is handled as bytes and the tables are ASCII, so the rest of it is kept exactly, in
whatever encoding it has.
"""

import codecs
import html
import re
from collections.abc import Iterator

from cardwar.cli import results_tables
from cardwar.errors import CardwarError
from cardwar.lab import results
from cardwar.lab.results import Results
from cardwar.lab.runner import files

BEGIN, END = "<!-- cardwar results: begin -->", "<!-- cardwar results: end -->"
FENCE = re.compile(rb"\s*(`{3,}(?!.*`)|~{3,})")


def write_into(name: str, results_file: str) -> None:
    try:
        with files.held(name):
            page = files.writable(name).read_bytes()
            lines = page.splitlines(keepends=True)
            begin, end = _marks(name, lines)
            # Read while the page is held, so that older tables never replace newer ones.
            text = f"\n{_markdown(results.read(results_file))}\n\n"
            text = text.replace("\n", files.newline(lines[begin]))
            lines[begin + 1 : end] = [text.encode("ascii", "xmlcharrefreplace")]
            files.replace(name, b"".join(lines))
    except OSError as error:
        raise CardwarError(f"cannot write into {name}: {error.strerror}") from None


def _marks(name: str, lines: list[bytes]) -> tuple[int, int]:
    """Where the two marks are. If there is any doubt, the page is refused."""
    if any(b"\0" in line for line in lines):
        raise CardwarError(f"{name} is UTF-16 or is not text: save it as UTF-8")
    marks = {BEGIN.encode(): BEGIN, END.encode(): END}
    found = {number: marks[line] for number, line in _prose(lines) if line in marks}
    if len(found) > 2:
        numbers = ", ".join(str(number + 1) for number in found)
        raise CardwarError(f"{name} has marks on lines {numbers}, but needs just one pair")
    if list(found.values()) != [BEGIN, END]:
        raise CardwarError(f"{name} needs {BEGIN} and, below it, {END}, each on a line of its own")
    begin, end = found
    return begin, end


def _prose(lines: list[bytes]) -> Iterator[tuple[int, bytes]]:
    """The numbered lines that are not in a block of code, where a mark is only being shown."""
    fence = b""
    for number, whole in enumerate(lines):
        line = whole.removeprefix(codecs.BOM_UTF8).rstrip()
        if fence:
            closes = line.lstrip().startswith(fence) and not line.lstrip().strip(fence)
            fence = b"" if closes else fence
        elif opening := FENCE.match(line):
            fence = opening[1]
        elif not line.startswith((b"    ", b"\t")):
            yield number, line.lstrip()


def _markdown(found: Results) -> str:
    lines = []
    for title, (head, *rows), numbers in results_tables.tables(found, commands=True):
        rule = ["--:" if column < numbers else "---" for column in range(len(head))]
        cells = [[cell.replace("|", r"\|") for cell in row] for row in [head, rule, *rows]]
        lines += [f"### {title}", "", *(f"| {' | '.join(row)} |" for row in cells), ""]
    for line in results_tables.machines(found):
        lines.append(re.sub(r"[\\`*_\[\]]", r"\\\g<0>", html.escape(line, quote=False)))
    return "\n".join(lines)
