"""The site's files, from the bundled scripts, styles and libraries."""

import base64
import hashlib
import json
import zlib
from string import Template
from typing import NamedTuple

POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; "
    "script-src {script} {own} blob: 'wasm-unsafe-eval'; style-src {style}; "
    "connect-src {own} blob:; img-src {own} data:; font-src data:; "
    "worker-src {own} data:; manifest-src {manifest}"
)


class Asset(NamedTuple):
    name: str
    media_type: str
    packed: bytes

    @property
    def path(self) -> str:
        """Named for its content, so that a cache can never serve the wrong one."""
        return f"assets/{self.name}-{digest(self.packed)}"

    @property
    def base64(self) -> str:
        return base64.b64encode(self.packed).decode()


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def make_asset(name: str, media_type: str, content: bytes) -> Asset:
    # As gzip. The gzip module's header differs between Pythons, and so would every file's name.
    return Asset(name, media_type, zlib.compress(content, 9, wbits=31))


def allow(inline: str) -> str:
    """The policy's name for one inline script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def render(parts: dict[str, str], assets: list[Asset], one_file: bool) -> bytes:
    """The page. The table comes first, so that it is painted while the rest is on its way."""
    own = "" if one_file else "'self'"
    listing = {
        a.name: {"path": a.path, "bytes": len(a.packed), "type": a.media_type} for a in assets
    }
    inline = (f'<script type="text/plain" id="asset-{a.name}">{a.base64}</script>' for a in assets)
    policy = POLICY.format(
        script=allow(parts["script"]),
        style=allow(parts["style"]),
        own=own,
        manifest=own or "'none'",
    )
    page = Template(parts["page"]).substitute(
        parts,
        policy=" ".join(policy.split()),
        icon=base64.b64encode(parts["icon"].encode()).decode(),
        flags="data-one-file" if one_file else "",
        assets=json.dumps(listing),
        inline_assets="\n".join(inline) if one_file else "",
    )
    return page.encode()


def asset_files(assets: list[Asset]) -> dict[str, bytes]:
    """Each asset twice: to fetch from a host, and to run as a script from a folder.

    The first is not named .gz, which some hosts would unpack on the way.
    """
    files = {f"{asset.path}.bin": asset.packed for asset in assets}
    for asset in assets:
        files[f"{asset.path}.js"] = (
            f'document.currentScript.dataset.base64="{asset.base64}"'.encode()
        )
    return files
