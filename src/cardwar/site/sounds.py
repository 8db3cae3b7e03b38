"""The many small sounds, as one download."""

import json
from pathlib import Path


def pack(folder: Path) -> bytes:
    """A line of JSON with each sound's name and size, and then the sounds, in that order."""
    sounds = sorted((file.stem, file.read_bytes()) for file in folder.glob("*.mp3"))
    sizes = json.dumps([(name, len(sound)) for name, sound in sounds])
    return b"".join([sizes.encode(), b"\n", *(sound for _, sound in sounds)])
