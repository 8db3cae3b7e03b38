"""Writing a file that must never be left half written."""

import os
from pathlib import Path


def replace_text(name: str, text: str) -> None:
    """A kill at any moment leaves either the old file or the new one."""
    path = Path(name).resolve()
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()
