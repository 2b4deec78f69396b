import pytest
from hypothesis import given, strategies

from dandelions.classes import pasting
from dandelions.core.errors import OptionError

ADA_AND_BO = ["Ada Lovelace", "Bo Díaz"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada\n\n  Bo \r\n", ["Ada", "Bo"]),
        ("Ada, Bo, Cy", ["Ada", "Bo", "Cy"]),
        ("1. Ada\n2) Bo\n3 Cy\n- Di\nR2D2", ["Ada", "Bo", "Cy", "Di", "R2D2"]),
        ("Ada\tLovelace\n\t\nBo\tDíaz\n", ADA_AND_BO),
        ("1,Ada,Lovelace,ada@example.org\n2,Bo,Díaz,bo@example.org", ADA_AND_BO),
        ("1\t7B\tAda Lovelace\t2014-05-01\n2\t7B\tBo Díaz\t2014-06-02", ADA_AND_BO),
        ("\ufeffNo.;Surname;First name;Notes\n1;Lovelace;Ada;shy\n2;Díaz;Bo;", ADA_AND_BO),
        ("Maths, spring\n\nName\tTutor\nAda Lovelace\tKim\nBo Díaz\tKim", ADA_AND_BO),
        ("Apellidos,Nombre\nLovelace,Ada\nDíaz,Bo", ADA_AND_BO),
        ("番号\t姓\t名\n1\t山田\t花子", ["山田 花子"]),
        ('"Lovelace, Ada",12\n"Bo ""B"" Díaz",11', ["Lovelace, Ada", 'Bo "B" Díaz']),
        ("Name\nLovelace, Ada\nDíaz, Bo", ["Lovelace, Ada", "Díaz, Bo"]),
        ('"Ada\nBo\n=1+1', ["Ada", "Bo", "=1+1"]),
        ("Pupil 1\nPupil 2\nStudent 3", ["Pupil 1", "Pupil 2", "Student 3"]),
        ("Ada\nBo\nFirst\nCy", ["Ada", "Bo", "First", "Cy"]),
    ],
)
def test_a_roster_is_read_as_it_comes(text, names):
    assert pasting.names_in(text) == names


@pytest.mark.parametrize("text", ["", " \n\t", "Name\tSurname", "1\t2\n3\t4", "x" * 200_000])
def test_text_without_names_is_refused(text):
    with pytest.raises(OptionError):
        pasting.names_in(text)


@given(strategies.text('ab1 ,;\t\n\r"\0.'))
def test_any_text_gives_names_or_a_refusal(text):
    try:
        assert all(pasting.names_in(text))
    except OptionError as error:
        assert "no names" in str(error)  # noqa: PT017
