"""The native back end and its cache, seen from new processes."""

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event, Semaphore

import grimp
import pytest
from filelock import FileLock

import dandelions
from dandelions.games import backends
from dandelions.games.backends import cache, sources, toolchain
from dandelions.games.backends.native import NativeBackend, NativeBuffer

ASK = """
import sys
started = []
sys.addaudithook(lambda event, _: event == "subprocess.Popen" and started.append(event))
from dandelions.games.symbols.engine.values import average_turn
print(round(average_turn("DDHHSM"), 2), "compiled" if started else "loaded")
"""


def run(code, home, **environment):
    environment = os.environ | {"HOME": str(home), "XDG_CACHE_HOME": str(home), "NUMBA_CACHE_DIR": ""} | environment
    ran = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout.strip()


@pytest.fixture(scope="module")
def home_after_one_run(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    assert run(ASK, home) == "9.56 compiled"
    return home


@pytest.mark.slow
def test_a_damaged_cache_costs_one_compilation(home_after_one_run, tmp_path):
    shutil.copytree(home_after_one_run, tmp_path, dirs_exist_ok=True)
    [path] = tmp_path.rglob("*.bin")
    size = path.stat().st_size
    with path.open("r+b") as file:
        file.seek(size // 4)
        file.write(bytes(size // 4))
    assert [run(ASK, tmp_path), run(ASK, tmp_path)] == ["9.56 compiled", "9.56 loaded"]


@pytest.mark.slow
def test_versions_whose_rules_differ_share_the_cache(home_after_one_run, tmp_path):
    shutil.copytree(home_after_one_run, tmp_path, dirs_exist_ok=True)
    other = shutil.copytree(Path(dandelions.__file__).parent, tmp_path / "other" / "dandelions")
    rules = other / "games" / "symbols" / "rules.py"
    rules.write_text(rules.read_text().replace('"D": 1, "H": 2, "S": 3, "M": 4', '"D": 2, "H": 4, "S": 6, "M": 8'))
    changed = {"PYTHONPATH": str(other.parent)}
    answers = [run(ASK, tmp_path, **where) for where in [changed, {}, changed]]
    assert answers == ["19.12 compiled", "9.56 loaded", "19.12 loaded"]


@pytest.mark.slow
def test_with_nowhere_to_write_the_code_still_runs(tmp_path):
    (tmp_path / "home").write_text("")  # A file in a folder's place stops even root, whom permissions do not.
    assert run(ASK, tmp_path / "home") == "9.56 compiled"


@pytest.mark.slow
def test_numba_settings_meant_for_other_programs_change_nothing(home_after_one_run, tmp_path, monkeypatch):
    settings = {"DISABLE_JIT": "1", "BOUNDSCHECK": "1", "OPT": "none", "DUMP_IR": "1", "NUM_THREADS": "0"}
    (tmp_path / ".numba_config.yaml").write_text("disable_jit: 1")
    monkeypatch.chdir(tmp_path)
    assert run(ASK, tmp_path, **{f"NUMBA_{name}": value for name, value in settings.items()}) == "9.56 compiled"
    [made], [usual] = tmp_path.rglob("*.bin"), home_after_one_run.rglob("*.bin")
    assert made.read_bytes() == usual.read_bytes()


@pytest.mark.slow
def test_a_failed_compilation_gives_its_cause_and_the_next_one_works():
    machine = NativeBackend()._machine()
    with pytest.raises(RuntimeError, match="no attribute 'missing'"):
        toolchain.object_code("symbols", ["missing"], machine)
    assert b"symbols_solve_turns" in toolchain.object_code("symbols", ["solve_turns"], machine)


@pytest.mark.slow
def test_numbas_process_abandons_its_work_when_its_owner_is_gone():
    with toolchain._started() as process:
        printed, _ = process.communicate("garden grow_tree\n")
    assert (process.returncode, printed) == (0, "")


def test_code_that_is_being_made_is_waited_for_and_not_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    has_begun, load = Event(), cache.load
    misses = Semaphore(0)

    def counted_load(key):
        code = load(key)
        misses.release()
        return code

    def make():
        monkeypatch.setattr(cache, "load", counted_load)
        has_begun.set()
        misses.acquire()
        return b"first"

    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(cache.load_or_make, "key", make)
        has_begun.wait()
        assert cache.load_or_make("key", lambda: b"second") == first.result() == b"first"


def test_a_user_with_no_home_folder_goes_without_a_cache(monkeypatch):
    pwd = pytest.importorskip("pwd")
    for name in ("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    assert [cache.load_or_make("key", make) for make in (lambda: b"first", lambda: b"second")] == [b"first", b"second"]


def test_a_lock_that_is_never_released_only_delays_the_work(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(cache, "_LONGEST_WAIT_SECONDS", 0.01)
    with FileLock(cache.folder() / "key.lock"):
        assert cache.load_or_make("key", lambda: b"code") == b"code"


@pytest.mark.parametrize(
    "damage",
    [lambda kept: kept[:4096] + bytes(4096) + kept[8192:], lambda kept: kept[:-1], lambda kept: b""],
    ids=["zeros", "cut short", "empty"],
)
def test_a_damaged_file_is_a_miss(damage, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    cache.save("key", b"code" * 5000)
    assert cache.load("key") == b"code" * 5000
    [path] = tmp_path.rglob("*.bin")
    path.write_bytes(damage(path.read_bytes()))
    assert cache.load("key") is None


def test_saving_removes_only_what_has_long_gone_unused(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    for key in ("used", "unused"):
        cache.save(key, b"code")
    for path in cache.folder().iterdir():
        os.utime(path, (0, 0))
    cache.load("used")
    cache.save("new", b"code")
    assert sorted(path.stem for path in cache.folder().iterdir()) == ["new", "used"]


@pytest.mark.parametrize("game", sources.games_with_kernels())
def test_the_fingerprint_covers_all_that_kernels_take_from_their_game(game):
    covered = {path.resolve() for path in sources.files(game)}
    folder = Path(dandelions.__file__).resolve().parent / "games" / game
    imports = grimp.build_graph("dandelions", cache_dir=None)
    kernels = {sources.package(game), *imports.find_descendants(sources.package(game))}
    used = {name for kernel in kernels for name in imports.find_upstream_modules(kernel)}
    paths = {Path(importlib.util.find_spec(name).origin).resolve() for name in used}
    assert paths & {folder / "rules.py", folder / "engine" / "layout.py"}
    assert {path for path in paths if path.is_relative_to(folder) or path.parent.name == "field"} <= covered


def test_gardens_coach_and_a_hint_from_the_book_load_no_compiled_code(tmp_path):
    code = """
import sys, dandelions
from dandelions.core.engine import Analysis, losses_of
from dandelions.study.hints import hint

assert hint(dandelions.new("meadow")).exact
match = dandelions.new("garden", seed=1)
values = {move: place / 20 for place, move in enumerate(match.legal_moves)}
analysis = Analysis(values, losses_of(values), False, "win")
match.game.coach.why(match.state, analysis.best[0], analysis, match.players)
print(sorted({"numba", "llvmlite", "numpy"} & set(sys.modules)))
"""
    assert run(code, tmp_path) == "[]"


@pytest.mark.parametrize("size", [0, 100, 1 << 18, 1 << 22])
def test_a_buffer_is_aligned_zeros_at_its_address(size):
    buffer = NativeBuffer(size)
    assert (buffer.address % 64, buffer.read(size + 1)) == (0, bytes(size))
    buffer.write(b"seed"[:size])
    assert ctypes.string_at(buffer.address, size) == b"seed"[:size].ljust(size, b"\0")


@pytest.mark.slow
def test_loading_compiled_code_needs_neither_numba_nor_numpy(home_after_one_run, tmp_path):
    shutil.copytree(home_after_one_run, tmp_path, dirs_exist_ok=True)
    assert run(ASK + "print({'numba', 'numpy'} & set(sys.modules))", tmp_path).endswith("set()")


def test_the_back_end_cannot_change_once_it_is_in_use():
    with pytest.raises(RuntimeError, match="already in use"):
        backends.use(backends.current())
