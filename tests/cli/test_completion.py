"""What Tab offers in a shell."""

import pytest

from tests.terminal import run


def offered(line):
    """The offers for the last word of a line, asked for as bash asks."""
    words = ["dandelions", *line.split(" ")]
    done = run(_DANDELIONS_COMPLETE="complete_bash", COMP_WORDS="\n".join(words), COMP_CWORD=str(len(words) - 1))
    assert (done.status, done.err) == (0, "")
    return done.out.split()


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("pl", "play"),
        ("play ", "meadow garden symbols together rivals"),
        ("rules r", "rivals"),
        ("play meadow --level ma", "master"),
        ("play meadow --seats me,st", "me,strong"),
        ("play meadow --rules ", "blocking flyover"),
        ("play --level 3 Garden --rules ", "homing roaming simple"),
        ("play --rules ", "blocking flyover homing roaming simple"),
        ("play rivals --size ", "6 7 8 9 10"),
        ("play meadow --p", "--pair --planting --position"),
        ("play garden --p", "--players"),
        ("rules rivals ", "--rules --size --language --help"),
        ("rules garden --language ", "en es ja"),
        ("puzzles --game ", "meadow garden symbols"),
        ("puzzles --side ", "dandelions wind"),
        ("puzzles --difficulty h", "hard"),
        ("print ", "puzzles board rules"),
        ("print rules --game r", "rivals"),
        ("arena meadow master b", "beginner"),
        ("serve --limit sockets_", "sockets_per_address=1000"),
        ("--version pl", "play"),
        ("play --language xx --nonsense ", "meadow garden symbols together rivals"),
    ],
)
def test_tab_offers_what_fits_the_line(line, offers):
    assert offered(line) == offers.split()


@pytest.mark.parametrize(
    "line", ["play meadow-", "play meadow --save ", "replay ", "review a.txt ", "prove a.txt p", "print rules -o "]
)
def test_a_file_is_left_to_the_shell(line):
    assert offered(line) == []
