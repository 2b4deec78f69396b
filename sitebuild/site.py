"""The static site: the app's own pages, with Python, the kernels, prebuilt answers and a service worker."""

import base64
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

import polib

import dandelions
from dandelions import catalog
from dandelions.language import ENGLISH, Viewer, catalogue_file, languages, msg, rendered
from dandelions.server.page_head import with_shared_head

from . import answers, kernels, small_networkx

PACKAGE = Path(dandelions.__file__).parent
WEBAPP = PACKAGE / "webapp"
WORKER = "service-worker.js"

_LIBRARIES = ("polib", "webencodings", "segno")
"""The pure Python libraries that the package imports in a browser. `site/archives.py` says which can wait."""
_PAPER = "#faf4e4"
_NEED_SERVER = ("join",)
_SELDOM_NEED_PYTHON = ("plans", "progress", *_NEED_SERVER)
_PAGE_FILES = {"home": "index.html", "table": "t/index.html"}
_POLICY = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'self'"
_HEAD = """  <meta http-equiv="Content-Security-Policy" content="{policy}">
    <meta name="theme-color" content="{paper}">
    <link rel="manifest" href="{root}manifest.json">
    <link rel="apple-touch-icon" href="{root}icons/180.png">
    <link rel="stylesheet" href="{root}webapp/site/site.css">
    <script type="module" async src="{root}webapp/site/channel.js"></script>
  </head>"""
_MANIFEST = {
    "name": msg("Dandelions"),
    "short_name": msg("Dandelions"),
    "description": msg("Little games of flowers, wind and dice"),
    "start_url": "index.html",
    "scope": "./",
    "display": "standalone",
    "background_color": _PAPER,
    "theme_color": _PAPER,
    "icons": [
        {"src": f"icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}


def build(folder: Path) -> None:
    """Build the site into `folder`. An earlier build there is replaced only once the new one is complete."""
    if folder.exists() and any(folder.iterdir()) and not (folder / WORKER).exists():
        sys.exit(f"{folder} holds something other than the site, so it was left alone.")
    if not shutil.which("node"):
        sys.exit("Building the site needs Node.js.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as temporary:
        site = Path(temporary, "site")
        shutil.copytree(WEBAPP, site / "webapp", ignore=shutil.ignore_patterns("*.html", "*.d.ts", WORKER))
        for name, static in catalog.static_folders().items():
            shutil.copytree(static, site / "games" / name / "static")
        _translate_warnings(site / "webapp" / "shared" / "old-browser.js")
        kernels.build(site / "kernels")
        answers.build(site)
        _copy_libraries(Path(temporary, "libraries"), site / "THIRD-PARTY-LICENSES.txt")
        _run_node("python.mjs", site, PACKAGE, Path(temporary, "libraries"))
        _run_node("icons.mjs", site / "icons", WEBAPP / "art" / "logo.svg", _PAPER)
        for language in languages():
            manifest = site / ("manifest.json" if language == ENGLISH else f"manifest.{language}.json")
            manifest.write_text(json.dumps({**rendered(_MANIFEST, Viewer(language)), "lang": language}), "utf-8")
        _write_pages(site, _version_of(_hashes(site)))
        write_service_worker(site)
        shutil.rmtree(folder, ignore_errors=True)
        site.rename(folder)


def write_service_worker(site: Path) -> None:
    """Write the service worker with every other file's hash in it, so that any change makes browsers update."""
    files = _hashes(site)
    described = json.dumps({"version": _version_of(files), "files": files}, indent=0)
    source = (WEBAPP / "site" / WORKER).read_text("utf-8")
    (site / WORKER).write_text(f"self.BUILD = {described};\n{source}", "utf-8")


def _copy_libraries(folder: Path, licences: Path) -> None:
    """Copy the libraries' modules into `folder`, and write their licences into one file."""
    notices = ["dandelions.zip and the files in archives/ hold these libraries, compiled to bytecode."]
    for library in map(metadata.distribution, _LIBRARIES):
        for file in library.files or ():
            if file.suffix == ".py" and "tests" not in file.parts:
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file.locate(), folder / file)
            elif file.name.startswith("LICENSE"):
                notices.append(f"{library.name} {library.version}\n\n{file.read_text()}")
    notices.append(small_networkx.copy_into(folder))
    licences.write_text(f"\n\n{'=' * 78}\n\n".join(notices), "utf-8")


def _translate_warnings(script: Path) -> None:
    """Prepend the script's texts to it in every language, since a page opened from a file cannot fetch them."""
    place = ("webapp/shared/old-browser.js", "")
    warnings = {
        language: {
            text.msgid: [text.msgstr]
            for text in polib.pofile(str(catalogue_file(language)))
            if place in text.occurrences
        }
        for language in languages()
        if language != ENGLISH
    }
    script.write_text(f"self.WARNINGS = {json.dumps(warnings)};\n{script.read_text('utf-8')}", "utf-8")


def _write_pages(site: Path, version: str) -> None:
    for source in WEBAPP.glob("pages/*/index.html"):
        name = _PAGE_FILES.get(source.parent.name, f"{source.parent.name}.html")
        root = "../" * name.count("/")
        head = _HEAD.format(policy=_POLICY, paper=_PAPER, root=root)
        shown = WEBAPP / "site" / "needs-server.html" if source.parent.name in _NEED_SERVER else source
        markup = with_shared_head(shown, root)
        marks = f'data-site="{version}"' + ("" if source.parent.name in _SELDOM_NEED_PYTHON else " data-python")
        page = markup.replace("<html ", f"<html {marks} ").replace("</head>", head)
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_text(page, "utf-8")


def _hashes(site: Path) -> dict[str, str]:
    """Each file's hash by its path, in the form that the `integrity` option of `fetch` takes."""
    paths = sorted(path for path in site.rglob("*") if path.is_file() and path != site / WORKER)
    digests = {path.relative_to(site).as_posix(): hashlib.sha256(path.read_bytes()).digest() for path in paths}
    return {path: f"sha256-{base64.b64encode(digest).decode()}" for path, digest in digests.items()}


def _version_of(hashes: dict[str, str]) -> str:
    return hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]


def _run_node(script: str, *arguments: object) -> None:
    subprocess.run(["node", Path(__file__).with_name(script), *map(str, arguments)], check=True)
