"""The wheels that the page is made from: cardwar's own, and micropip to install it."""

import zipfile
from importlib.metadata import distribution
from pathlib import Path

from cardwar.site.programs import pip

PACKAGE = Path(__file__).parent.parent
FOR_PYODIDE = ("--python-version", "3.14", "--only-binary", ":all:")
MICROPIP = "micropip==0.11.1"


def build(project: Path, folder: Path) -> Path:
    """Build the wheel of a checkout."""
    pip("wheel", "--no-deps", "--wheel-dir", folder, project)
    return next(folder.glob("cardwar-*.whl"))


def repack(folder: Path) -> Path:
    """Put the installed package back into a wheel."""
    installed = distribution("cardwar")
    name = f"cardwar-{installed.version}"
    wheel = folder / f"{name}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w", strict_timestamps=False) as archive:
        for file in PACKAGE.rglob("*"):
            if file.is_file() and "__pycache__" not in file.parts:
                archive.write(file, file.relative_to(PACKAGE.parent))
        for file_name in ("METADATA", "WHEEL"):
            archive.writestr(f"{name}.dist-info/{file_name}", installed.read_text(file_name) or "")
    return wheel


def download_micropip(folder: Path) -> Path:
    pip("download", "--no-deps", "--dest", folder, *FOR_PYODIDE, MICROPIP)
    return next(folder.glob("micropip-*.whl"))
