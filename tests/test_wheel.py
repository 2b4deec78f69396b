"""The wheel holds all that the app needs, and runs away from the checkout."""

import os
import subprocess
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tests.servers import running_server

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def files_under(folder):
    return {
        path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    }


def test_the_wheel_holds_every_file_of_the_package(unpacked):
    assert files_under(unpacked / "dandelions") == files_under(ROOT / "src" / "dandelions")


def test_the_app_runs_from_the_wheel(unpacked, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(os.environ, "PYTHONPATH", str(unpacked))
    found = subprocess.check_output([sys.executable, "-c", "import dandelions; print(dandelions.__file__)"], text=True)
    assert found.startswith(str(unpacked))
    with running_server(tmp_path) as server, httpx.Client(base_url=server.url, timeout=60) as client:
        for path in ["/", "/webapp/shared/dom.js", "/games/garden/static/board.js"]:
            assert client.get(path).status_code == 200
        assert client.post("/api/tables", json={"game": "garden", "seats": ["me", "me"]}).status_code == 201


@pytest.mark.parametrize("library", ["llvmlite", "numba", "typer", "uvicorn"])
def test_a_library_whose_internals_we_use_is_held_to_the_minor_version_that_is_tested(unpacked, library):
    """An install from a wheel or a git URL reads no lock file, so it takes the newest version that is allowed."""
    [wheel] = metadata.distributions(path=[str(unpacked)])
    [allowed] = [needed.specifier for needed in map(Requirement, wheel.requires) if needed.name == library]
    tested = Version(metadata.version(library))
    assert tested in allowed
    assert Version(f"{tested.major}.{tested.minor + 1}") not in allowed
