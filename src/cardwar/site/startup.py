"""Runs in the page before anything else, as its Python's `sitecustomize`.

Pyodide sets up an event loop and a package loader, which import half of all that it starts with.
The page awaits nothing and installs nothing, so they are given stand-ins. Those follow the
internals of the pinned Pyodide, and the build fails if it no longer starts with them.
"""

import gc
import marshal
import os
import sys

LAB = "/lab"


class Folder:
    def __str__(self) -> str:
        return "/lib"


def stand_in(name: str, **parts: object) -> None:
    sys.modules[name] = module = type(sys)(name)
    vars(module).update(parts)


def add_lab(path: str) -> None:
    """Unpack the Lab's files, whose modules may join packages that the game's library has begun."""
    with open(path, "rb") as file:
        files: dict[str, bytes] = marshal.load(file)
    for name, content in files.items():
        os.makedirs(os.path.dirname(f"{LAB}/{name}"), exist_ok=True)
        with open(f"{LAB}/{name}", "wb") as target:
            target.write(content)
    __import__("cardwar.page")
    sys.path.append(LAB)
    for name, module in list(sys.modules.items()):
        if isinstance(getattr(module, "__path__", None), list):
            module.__path__.append(f"{LAB}/{name.replace('.', '/')}")


if __name__ == "sitecustomize":
    gc.set_threshold(50_000)  # start-up makes many objects and no garbage
    stand_in("asyncio")
    stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
    stand_in(
        "pyodide._package_loader",
        SITE_PACKAGES=Folder(),
        DSO_DIR=Folder(),
        init_loaded_packages=lambda: None,
    )
