"""Writes the web edition to `dist/site`: `python -m tools.editions.site`."""

from __future__ import annotations

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path

from ludoteca import language
from ludoteca.core.text import Text
from ludoteca.web.http.templating import render
from tools.editions.icons import icon
from tools.editions.packs import write_licences, write_packs
from tools.editions.ready_made import write_ready_made
from tools.editions.toolchain import ROOT, emptied

SITE = ROOT / "dist" / "site"

_WEB = ROOT / "src" / "ludoteca" / "web"
_NOT_AWAITED = r"^packs/(typesetter|engine)|/snapshot$"
"""A version is whole without these."""
_VENDOR = {
    "comlink.js": "comlink/dist/esm/comlink.min.js",
    "idb.js": "idb/build/index.js",
    "pyodide.js": "pyodide/pyodide.mjs",
}


def _copy_scripts(folder: Path) -> None:
    ignored = shutil.ignore_patterns("*.po", "*.md", "*.ts", "hosting")
    shutil.copytree(_WEB / "static", folder / "static", ignore=ignored)
    for name in ("shell", "worker", "vendor"):
        shutil.copytree(_WEB / "device" / name, folder / name, ignore=ignored)
    for name, source in _VENDOR.items():
        shutil.copyfile(ROOT / "node_modules" / source, folder / "vendor" / name)
    shutil.copy(_WEB / "device" / "frame.html", folder)


def _write_manifest(site: Path) -> None:
    (site / "icons").mkdir()
    for name, side, margin in (("180", 180, 0.1), ("192", 192, 0), ("512", 512, 0)):
        (site / "icons" / f"{name}.png").write_bytes(icon(side, margin))
    (site / "icons" / "maskable.png").write_bytes(icon(512, 0.2))
    about = Text("Traditional games to play, teach and study.")
    manifest = {
        "name": "Ludoteca",
        "short_name": "Ludoteca",
        "lang": "pt-BR",
        "description": about.render(language.translator("pt-BR")),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f4ecdd",
        "theme_color": "#33200f",
        "icons": [
            {"src": "icons/192.png", "sizes": "192x192", "type": "image/png"},
            {"src": "icons/512.png", "sizes": "512x512", "type": "image/png"},
            {"src": "icons/maskable.png", "sizes": "512x512", "purpose": "maskable"},
        ],
    }
    (site / "manifest.json").write_text(json.dumps(manifest, indent=2))


def _index(folder: Path, name: str, typesetter_bytes: int) -> str:
    shell = [path for path in folder.glob("shell/*.js") if path.name != "too-old.js"]
    shared = ["vendor/comlink.js", "vendor/idb.js", "worker/cache.js", "worker/release.js"]
    shared += ["static/lib/storage.js", "static/lib/host.js"]
    return render(
        "device/index.html",
        "pt-BR",
        folder=name,
        scripts=[*sorted(f"shell/{path.name}" for path in shell), *shared],
        typesetter_size=round(typesetter_bytes / 1e6),
        in_language=lambda words, tag: words.render(language.translator(tag)),
    )


def _hashes(site: Path) -> dict[str, str]:
    """As `fetch` takes them for its check of integrity."""
    paths = sorted(path for path in site.rglob("*") if path.is_file())
    digests = {path: hashlib.sha256(path.read_bytes()).digest() for path in paths}
    return {
        path.relative_to(site).as_posix(): f"sha256-{base64.b64encode(digest).decode()}"
        for path, digest in digests.items()
    }


def seal(site: Path, folder: Path) -> None:
    """Names the version's folder by its content, and writes the two files that lead to it."""
    name = f"v-{hashlib.sha256(json.dumps(_hashes(site)).encode()).hexdigest()[:12]}"
    index = (folder / "index.html").read_text("utf-8").replace(f'"{folder.name}/', f'"{name}/')
    folder = folder.rename(site / name)
    for place in (site, folder):
        (place / "index.html").write_text(index, "utf-8")
    files = {file: digest for file, digest in _hashes(site).items() if "/" in file}
    files = {file: digest for file, digest in files.items() if not file.startswith("icons/")}
    files |= {file: "" for file in (*files, f"{name}/snapshot") if re.search(_NOT_AWAITED, file)}
    code = (_WEB / "device" / "service-worker" / "service-worker.js").read_text("utf-8")
    heading = f"const FOLDER = {json.dumps(name)};\nconst FILES = {json.dumps(files, indent=0)};\n"
    (site / "service-worker.js").write_text(heading + code, "utf-8")


def main() -> None:
    site = emptied(SITE)
    folder = site / "unsealed"
    _copy_scripts(folder)
    _write_manifest(site)
    release = {**write_packs(site), "ready": write_ready_made(folder / "ready")}
    write_licences(site)
    (folder / "worker" / "release.js").write_text(
        f"export const release = {json.dumps(release)};\n"
    )
    index = _index(folder, folder.name, release["typesetter"]["size"])
    (folder / "index.html").write_text(index, "utf-8")
    seal(site, folder)
    print(f"The site is in {site.relative_to(ROOT)}. Any web host can serve that folder.")


if __name__ == "__main__":
    main()
