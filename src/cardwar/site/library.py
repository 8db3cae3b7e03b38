"""Runs inside Pyodide at build time: compiles what the page imports into two small zips.

`library.zip` starts the game, and `lab.zip` holds what the Lab needs on top of that.
"""

import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

OUT = Path("/out")
INSTALLED = OUT / "installed"
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # so no date gets in, and builds repeat


def imported() -> dict[str, bytes]:
    """The source of each module imported so far, by its path in the library."""
    (standard,) = (path for path in sys.path if path.endswith(".zip"))
    sources = {}
    with zipfile.ZipFile(standard) as archive:
        for module in list(sys.modules.values()):
            file = Path(getattr(module, "__file__", None) or "/")
            if file.is_relative_to(INSTALLED):
                sources[str(file.relative_to(INSTALLED))] = file.read_bytes()
            elif file.is_relative_to(standard) and module.__spec__ and module.__spec__.has_location:
                name = str(file.relative_to(standard))
                sources[name] = archive.read(name)
    return sources


def pack(target: Path, files: dict[str, bytes]) -> None:
    """Stored, not deflated: gzip over the whole does better, and Python reads it faster."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in sorted(files.items()):
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                name, content = name + "c", MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(name), content)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(INSTALLED))
    import_module("cardwar.page.app")
    game = imported()
    pack(OUT / "library.zip", game)
    import_module("cardwar.page.lab.app")
    data = {str(f.relative_to(INSTALLED)): f.read_bytes() for f in INSTALLED.glob("*/lab/*.json")}
    pack(
        OUT / "lab.zip",
        {name: text for name, text in imported().items() if name not in game} | data,
    )


if __name__ == "__main__":
    main()
