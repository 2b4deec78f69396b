"""Every shipped translation is whole, current and well formed."""

import gettext
import re
import string

import polib
import pytest

from tools.messages import TEMPLATE, template, updated

FILES = sorted(TEMPLATE.parent.glob("*.po"))
MARKUP = re.compile(r"</?\w+>")


def placeholders(text):
    return {name + style + (kind or "") for _, name, style, kind in string.Formatter().parse(text) if name is not None}


def faults(translation, texts):
    """A line for each text that is missing, stale or ill formed."""

    def keys(file):
        return {(entry.msgid_with_context, entry.msgid_plural, *sorted(entry.occurrences)) for entry in file}

    found = [f"stale, so run make messages: {key[0]}" for key in keys(translation) ^ keys(texts)]
    forms, rule = re.fullmatch(r"nplurals=(\d+); plural=(.+);", translation.metadata["Plural-Forms"]).groups()
    assert set(map(gettext.c2py(rule), range(200))) == set(range(int(forms)))
    for entry in translation:
        written = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
        if not entry.translated() or len(written) != (int(forms) if entry.msgid_plural else 1):
            found.append(f"missing: {entry.msgid}")
        elif not all(fits(text, entry) for text in written):
            found.append(f"ill formed: {entry.msgid}")
    return found


def fits(text, entry):
    """A plural's form may leave out what either English form does."""
    english = [placeholders(each) for each in (entry.msgid, entry.msgid_plural or entry.msgid)]
    try:
        if (entry.msgctxt or "").startswith("regular expression"):
            re.compile(text)
        used = placeholders(text)
    except (ValueError, re.error):
        return False
    allowed = set.union(*english) | ({"count"} if entry.msgid_plural else set())
    return set.intersection(*english) <= used <= allowed and MARKUP.findall(text) == MARKUP.findall(entry.msgid)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_translation_has_no_fault(file):
    assert faults(polib.pofile(str(file)), template()) == []


def one_text(english, translated, **more):
    file = polib.POFile()
    file.metadata = {"Plural-Forms": "nplurals=2; plural=n != 1;"}
    file.append(polib.POEntry(msgid=english, msgstr=translated, **more))
    return file


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        (one_text("Plant on {square}.", ""), "missing"),
        (one_text("Plant on {square}.", "Planta en {square}.", flags=["fuzzy"]), "missing"),
        (one_text("Sow on {square}.", "Planta en {square}."), "stale"),
        (one_text("Plant on {square}.", "Planta en {casilla}."), "ill formed"),
        (one_text("Plant on {square}.", "Planta aquí."), "ill formed"),
        (one_text("Plant on {square}.", "Planta en {square."), "ill formed"),
    ],
)
def test_each_kind_of_fault_is_found(translation, fault):
    found = faults(translation, one_text("Plant on {square}.", ""))
    assert found
    assert all(line.startswith(fault) for line in found)


def test_updating_keeps_what_still_holds_and_leaves_the_rest_empty():
    translation = one_text("Play", "Jugar", tcomment="A button.")
    translation.append(polib.POEntry(msgid="Gone", msgstr="Ya no"))
    texts = one_text("Play", "", occurrences=[("home.js", "")])
    texts.append(polib.POEntry(msgid="{count} die", msgid_plural="{count} dice", msgstr_plural={0: "", 1: ""}))
    translation.metadata["Plural-Forms"] = "nplurals=1; plural=0;"
    play, dice = updated(translation, texts)
    assert (play.msgstr, play.tcomment, play.occurrences) == ("Jugar", "A button.", [("home.js", "")])
    assert dice.msgstr_plural == {0: ""}
