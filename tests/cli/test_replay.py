import json
import subprocess
import sys

import pytest

import dandelions
from tests.terminal import COMMAND, run, run_apart
from tests.vectors import vectors

RECORD = "Game: meadow\nc3 N\n"


@pytest.fixture(autouse=True)
def _with_records(tmp_path):
    (tmp_path / "good.txt").write_text(RECORD)


def written(folder, cases):
    for number, case in enumerate(cases):
        (folder / str(number)).write_bytes(case["record"].encode(case.get("encoding", "utf-8")))
    return range(len(cases))


@pytest.mark.parametrize("name", ["replays", "typed-records"])
def test_each_file_gives_its_vector_on_one_line(name, tmp_path):
    cases = vectors(name)
    status, out, err = run("replay", "--json", *written(tmp_path, cases))
    assert (status, err) == (0, "")
    for number, (line, case) in enumerate(zip(out.splitlines(), cases, strict=True)):
        found, expected = json.loads(line), case["expect"]
        assert (found.pop("file"), found.pop("number")) == (str(number), 1)
        assert found.pop("record") == dandelions.loads(case["record"]).record()
        assert sorted(found.pop("legal_moves")) == sorted(expected.pop("legal_moves"))
        assert found == {**expected, "scores": pytest.approx(expected["scores"])}


def test_each_bad_record_is_reported_as_file_and_line(tmp_path):
    cases = vectors("bad-records")
    status, out, err = run("replay", "--json", *written(tmp_path, cases))
    assert (status, out) == (2, "")
    for number, (line, case) in enumerate(zip(err.splitlines(), cases, strict=True)):
        assert line.startswith(f"{number}:{case['line']}: ")
        assert case["names"] in line


def test_the_files_after_a_bad_one_still_get_their_turn():
    status, out, err = run("replay", "--json", "missing.txt", ".", "-", "good.txt", typed="Game: symbols")
    assert status == 2
    assert [json.loads(line)["game"] for line in out.splitlines()] == ["symbols", "meadow"]
    assert [line.partition(": ")[0] for line in err.splitlines()] == ["missing.txt", "."]


def test_a_replay_shows_the_board_and_tells_the_moves_if_asked():
    assert "Turn 2 of 7: Dandelions to move." in run("replay", "good.txt").out
    assert "  1. Wind blew north and seeded c4 and c5." in run("replay", "--moves", "good.txt").out


def test_endless_input_is_refused_without_reading_it_all():
    with subprocess.Popen([*COMMAND, "replay", "-"], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(b"#" * (256 * 1024 + 1))
        process.stdin.flush()
        assert process.wait() == 2
        assert process.stderr.read().startswith(b"-:1: the record is larger than 256 KiB")


def test_names_and_file_names_are_neither_markup_nor_escape_codes(tmp_path):
    # Windows allows no colon or control character in the name of a file that exists.
    file = "[red].txt" if sys.platform == "win32" else "[red]\x1b[2J:smile:.txt"
    (tmp_path / file).write_text("Game: meadow\nTitle: [/bold]\x1b]0;x\x07\nNames: [link=x]Ada, :smile:\x1b[31m\nc3")
    _, out, err = run("replay", "--moves", file, file + "\nmissing")
    assert "\x1b" not in out + err
    assert "\x07" not in out
    assert all(text in out for text in ("[red]", "[/bold]", "[link=x]Ada planted c3", ":smile:"))
    assert err.startswith("[red]")
    assert err.count("\n") == 1


def test_an_ascii_terminal_gets_stand_ins_and_survives_any_name():
    status, out, _ = run_apart("replay", "-", typed="Game: meadow\nNames: Zoë\nc3 N".encode(), PYTHONIOENCODING="ascii")
    assert status == 0
    assert "3 |  -  -  *  -  -  |" in out
    assert "Zo? to move" in out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as an invalid argument.")
def test_a_reader_that_leaves_early_causes_no_traceback():
    command = [*COMMAND, "replay", *["good.txt"] * 500]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("args", "shown"), [(None, ""), (["--help"], "replay"), (["replay", "good.txt"], "Turn 2"), (["--version"], "0.")]
)
def test_light_jobs_load_neither_the_search_stack_nor_the_web_stack(args, shown):
    script = f"""
import sys, dandelions
dandelions.new, dandelions.arena
if {args}:
    from dandelions.cli import main
    try:
        main({args})
    except SystemExit as stop:
        assert stop.code == 0
print(*sys.modules, file=sys.stderr)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    heavy = {
        "numba",
        "numpy",
        "pydantic",
        "llvmlite",
        "starlette",
        "uvicorn",
        "sqlalchemy",
        "alembic",
        "dandelions.server",
    }
    if args is None:
        heavy |= {"typer", "rich"}
    assert shown in done.stdout
    assert "dandelions.catalog" in done.stderr.split()
    assert not heavy & set(done.stderr.split())
