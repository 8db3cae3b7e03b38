"""Changing a user's file so that nothing is lost to a kill, a full disk or another run."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from cardwar.lab.runner.notices import say

QUIET_SECONDS = 5  # of waiting for another run


@contextmanager
def held(name: str, *, wait: bool = True) -> Iterator[None]:
    """Keeps other runs from the file, under any of its names. Hold it from reading to replacing.

    The system frees the lock of a run that is killed. Raises `BlockingIOError` if it may not wait.
    """
    lock = FileLock(_beside(writable(name), "lock"))
    try:
        lock.acquire(timeout=QUIET_SECONDS if wait else 0)
    except Timeout:
        if not wait:
            raise BlockingIOError(errno.EAGAIN, "another run is using it") from None
        say(f"waiting for another run to finish with {name}")
        lock.acquire()
    try:
        yield
    finally:
        # Safe while it is held: filelock tries again if the file that it locked has been removed.
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()


def replace(name: str, content: bytes) -> None:
    """Leaves either the old content or the new in a `held` file, with its mode, owner and links."""
    path = writable(name)
    draft = _beside(path, "tmp")
    try:
        draft.unlink(missing_ok=True)  # left by a run that was killed
        draft.touch(0o600 if path.exists() else 0o666, exist_ok=False)
        with draft.open("wb") as file:
            if path.exists():
                _take_after(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def writable(name: str) -> Path:
    """The file itself, behind any symbolic links. Raises `OSError` if it must not be replaced."""
    path = Path(os.path.realpath(name))
    if os.path.lexists(path) and not path.is_file():
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise OSError(errno.EACCES, "its folder is missing or read-only")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    return path


def newline(content: bytes) -> str:
    """The line ending to keep to."""
    return "\r\n" if b"\r" in content else "\n"


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f".{path.name}.cardwar-{ending}")


def _take_after(path: Path, draft: Path) -> None:
    if hasattr(os, "chown"):
        before = path.stat()
        for owner, group in (-1, before.st_gid), (before.st_uid, -1):
            with suppress(OSError):  # Only root may give a file away.
                os.chown(draft, owner, group)
    with suppress(OSError):  # Some disks have no modes.
        shutil.copystat(path, draft)
