"""A paste gives exactly the right names or is refused. No note gets into a name, and no pupil is lost in silence."""

import csv
import io
from itertools import permutations

import pytest
from hypothesis import given, settings, strategies

from dandelions.classes import pasting
from dandelions.core.errors import OptionError
from tests.vectors import vectors

W, I, T = THREE = ["Wren Halloway", "Idris Pemberly", "Tamsin Okoro"]  # noqa: E741
FIRSTS = ["Wren", "Idris", "Tamsin"]
SPANISH = ["Nuria Quiroga Belmonte", "Íñigo Valcárcel Soto"]
JAPANESE = ["森川 陽菜", "笹本 湊"]

CLEAR = [
    ("Ada\n\n  Bo \r\n", ["Ada", "Bo"]),
    ("Ada\nbo\nCy", ["Ada", "bo", "Cy"]),
    ("Ada, Bo and Cy", ["Ada", "Bo", "Cy"]),
    ("陽菜、湊、結衣", ["陽菜", "湊", "結衣"]),
    ("Ada\nBo\nFirst\nCy", ["Ada", "Bo", "First", "Cy"]),
    ("Pupil 1\nPupil 2\nStudent 3", ["Pupil 1", "Pupil 2", "Student 3"]),
    ("Autumn Day\nTom Fish\nDon Vega\n勅使河原 翔\n長谷川 さくら", None),
    ("Alumno/a\nQuiroga Belmonte, Nuria\nSoto Gil, Íñigo", ["Quiroga Belmonte, Nuria", "Soto Gil, Íñigo"]),
    ("P01\nP02", ["P01", "P02"]),
    ("Wren  Halloway\nIdris\xa0Pemberly\r", [W, I]),
    ("Sam O’Neil\nMª de los Ángeles\nAnne-Marie\nJ. van der Berg\nZoë 🌻\nジョン・スミス\nمريم", None),
    (f"1. {W}\n2) {I}\n3 {T}", THREE),
    (f"1.- {W}\n2.- {I}\n(3) {T}", THREE),
    (f"• {W}\n• {I}\n• {T}", THREE),
    ("①森川　陽菜\n②笹本　湊", JAPANESE),
    ("1、森川　陽菜\n2、笹本　湊", JAPANESE),
    (f"1\t7B\t{W}\t2014-05-01\tF\n2\t7B\t{I}\t2014-06-02\tM", [W, I]),
    (f"1,{W},w@example.org\n2,{I},i@example.org", [W, I]),
    (f"No.\tName\n1\t{W}\n2\t{I}\n3\t\n4\t", [W, I]),
    (f"\t\t\n\tName\tTutor\n\t{W}\tKim\n\t{I}\tKim\n\t\t", [W, I]),
    (f"Maths, spring\n\nName\tTutor\n{W}\tKim\n{I}\tKim", [W, I]),
    (f"Parent name,Pupil's name,Phone\nMorwen Halloway,{W},01\nAnsel Pemberly,{I},02", [W, I]),
    (f'Name\tMedical\n{W}\t"Peanuts\nCarries a pen"\n{I}\t', [W, I]),
    (f"sep=;\nName;Mark\n{W};7,5\n{I};8", [W, I]),
    (f'To: "{W}" <w@example.org>; {I} <i@example.org>;\n {T} <t@example.org>', THREE),
    ("\ufeffNo.;Surname;First name;Notes\n1;Halloway;Wren;shy\n2;Pemberly;Idris;", [W, I]),
    ("Surname,Name,Middle name,SEN\nHalloway,Wren,Ash,K\nPemberly,Idris,,", [W, I]),
    (f"Full name,First name,Last name\n{W},Wren,Halloway\n{I},Idris,Pemberly", [W, I]),
    ("Student First Name,Student Last Name,Guardian First Name\nWren,Halloway,Morwen", [W]),
    ("Name\nHalloway, Wren\nPemberly, Idris", ["Halloway, Wren", "Pemberly, Idris"]),
    ("Apellidos,Nombre\nQuiroga Belmonte,Nuria\nValcárcel Soto,Íñigo", SPANISH),
    ("Apellido 1;Apellido 2;Nombre;NIA\nQuiroga;Belmonte;Nuria;1\nSmith;;Íñigo;2", [SPANISH[0], "Íñigo Smith"]),
    (
        "Nº\tAPELLIDO PATERNO\tAPELLIDO MATERNO\tNOMBRE(S)\n1\tQuiroga\tBelmonte\tNuria\n2\tValcárcel\tSoto\tÍñigo",
        SPANISH,
    ),
    ("Nombre y apellidos;Observaciones\nNuria Quiroga Belmonte;Celíaca\nÍñigo Valcárcel Soto;", SPANISH),
    ("番号\t姓\t名\tセイ\tメイ\n1\t森川\t陽菜\tモリカワ\tヒナ\n2\t笹本\t湊\tササモト\tミナト", JAPANESE),
    ("６年１組　名簿\n番号,氏　名,保護者氏名,備考\n1,森川　陽菜,森川　誠,卵\n2,笹本　湊,笹本　恵,", JAPANESE),
    ("生徒名\t氏名（カナ）\n森川　　陽菜\tモリカワ　ヒナ\n笹本　　湊\tササモト　ミナト", JAPANESE),
]

# Each is refused. The second item is what the preview proposes.
UNCLEAR = [
    (f"{W}\tPeanuts\n{I}\t\n{T}\tShy", THREE),
    (f"{W}\n{I}\tHearing Aid\n{T}", THREE),
    (f"{W},Lives With Gran\n{I},Shy\n{T},Glasses", THREE),
    (f"{W}, shy\n{I}\n{T}", THREE),
    (f"{W} (shy)\n{I}\n{T}", THREE),
    (f"{W} - Glasses\n{I} – Shy\n{T}: sits in front", THREE),
    (f"{W}*\n{I}\n{T}", THREE),
    (f"{W}  Glasses\n{I}     Shy\n{T}", THREE),
    (f"Name\tForm\n{W} [SEN]\t6K\n{I}\t6K\n{T}\t6K", THREE),
    (f"Name\n{W}, Glasses\n{I}\n{T}", THREE),
    (f'Name\tForm\n"{W}\nGlasses"\t6K\n{I}\t6K\n{T}\t6K', THREE),
    (f"{W} needs glasses\n{I}\n{T}", THREE),
    (f"{W} Asthma\n{I}\n{T}", THREE),
    (f"{W} 12\n{I}\n{T}", THREE),
    (f"1. {W}\n   - Glasses\n2. {I}\n3. {T}", THREE),
    (f"{W}\nshy\n{I}\n{T}", THREE),
    (f"{W}\nw@example.org\n{I}\ni@example.org\n{T}\nt@example.org", THREE),
    (f"Name\tMedical\n{W}\tPeanuts\nCarries Pen\n{I}\t\n{T}\t", THREE),
    (f'Name,Notes\n{W},"shy\n{I},\n{T},tall"', THREE),
    (f"Id,Name,Notes\n1,{W},\n2,{I},\nLowri,Glasses\n3,{T},", THREE),
    (f"Hedgehogs\n{W}\n{I}\n{T}", THREE),
    ("Hedgehogs\n\nWren\nIdris\nTamsin", FIRSTS),
    (f"Mrs Ashby\n{W}\n{I}\n{T}", THREE),
    (f"Boys\n{I}\nGirls\n{W}\n{T}", [I, W, T]),
    (f"{W}\n{I}\n{T}\nTotal: 3", THREE),
    (f"Name\tMark\n{W}\t7\n{I}\t8\n{T}\t9\nAverage\t8", THREE),
    (f"Who\tScore\n{W}\t7\n{I}\t8\n{T}\t9", THREE),
    (f"Name,Role\n{W},Student\nMorwen Ashby,Teacher\n{I},Student\n{T},Student", THREE),
    (f"Name,Status\n{W},\nLowri Vane,Withdrawn\n{I},\n{T},", THREE),
    (f"Name,Email\n{W},w@example.org\n,l@example.org\n{I},\n{T},", THREE),
    (f"{W} <w@example.org>, l@example.org, {I} <i@example.org>, {T} <t@example.org>", THREE),
    (f"Lowri Vane\nName\n{W}\n{I}\n{T}", THREE),
    (f"Name\tName 2\n{W}\tLowri\n{I}\tAnsel\n{T}\t", THREE),
    (f"Name\t\t\n{W}\t\tLowri\n{I}\t\tAnsel\n{T}\t\t", THREE),
    (f"Child\tName\tPhone\n{W}\tMorwen\t1\n{I}\tAnsel\t2\n{T}\tPriya\t3", THREE),
    (f"Name\tSurname\n{W}\tHalloway\n{I}\tPemberly\n{T}\tOkoro", THREE),
    ("Wren\tHalloway\nIdris\tPemberly\nTamsin\tOkoro", FIRSTS),
    ("Halloway, Wren\nPemberly, Idris", ["Halloway", "Pemberly"]),
    ("Wren\tChild\nIdris\tPemberly", ["Idris"]),
    ("Wren,Halloway,Glasses", ["Wren"]),
    ("Forename,Surname,Preferred Forename\nWren,Halloway,\nIdris,Pemberly,\nTamsin,Okoro,Tam", FIRSTS),
    ("CEIP Los Álamos\nNuria Quiroga Belmonte\nÍñigo Valcárcel Soto\nTotal alumnos: 2", SPANISH),
    ("1\tNuria Quiroga Belmonte\tRepite\n2\tÍñigo Valcárcel Soto\t", SPANISH),
    ("男子\n笹本　湊\n女子\n森川　陽菜\n合計　２名", JAPANESE[::-1]),
    ("森川　陽菜（卵）\n笹本　湊　※要配慮", JAPANESE),
    ("森川　陽菜　卵\n笹本　湊", JAPANESE),
    ("森川　陽菜\nもりかわ　ひな\n笹本　湊\nささもと　みなと", JAPANESE),
    ("森川陽菜 もりかわひな\n笹本湊 ささもとみなと", ["森川陽菜", "笹本湊"]),
    ("1 森川 陽菜 女\n2 笹本 湊 男", JAPANESE),
    ("氏名\t点\n森川　陽菜\t7\n笹本　湊\t7\n平均\t7", JAPANESE),
    (f"{W} PP\n{I}\n{T}", THREE),
    (f"{W} w@example.org\n{I} i@example.org\n{T} t@example.org", THREE),
    (f"Name\tMark\n{W}\t7\n{I}\t8\n{T}\t9\nMax\t9\nMin\t7", THREE),
    ("No\tName\n1\tWren\n2\tIdris\n3\tTamsin\n\tBring Pencils", FIRSTS),
    (f"Oak\nLittle ones\tHouse\n{W}\t1\n{I}\t2\n{T}\t3", THREE),
    (f"Name\tPlays\n{W}\tLowri Vane\n{I}\tAnsel Brand\n{T}\t", THREE),
    ("Name\tPartner\nWren\tLowri\nIdris\tAnsel\nTamsin\tPriya", FIRSTS),
    ("Wren,Idris,Tamsin,Lowri", [*FIRSTS, "Lowri"]),
    ("Wren Idris Tamsin Lowri Ansel", ["Wren Idris Tamsin Lowri Ansel"]),
    *((f"{title}\n{W}\n{I}\n{T}", THREE) for title in ("Chess Ladder", "Period Three", "Quinto B", "Coach Ashby")),
    *((f"{W} {note}\n{I}\n{T}", THREE) for note in ("Sesame", "Lactose Intolerant", "Milk", "Huevo", "🥜")),
    (f"{W}\u3000Shy\n{I}\n{T}", THREE),
    ("森川陽菜　転校\n笹本湊\n小野寺結衣　もも", ["森川陽菜", "笹本湊", "小野寺結衣"]),
    ("陽菜　ピーナッツ\n湊", ["陽菜", "湊"]),
    ("森川　陽菜\n笹本　湊\n山田　教諭", JAPANESE),
    (f"Name\n{W}, Shy\n{I}, Tall\n{T}, Shy", THREE),
    (f"Name\tRole\nMorwen Ashby\tTA\n{W}\tPupil\n{I}\tPupil\n{T}\tPupil", THREE),
    (f"Name\tNotes\nMorwen Ashby\tSupply teacher\n{W}\t\n{I}\t\n{T}\t", THREE),
    ("ひまわり組\n森川　陽菜\n笹本　湊", JAPANESE),
]


@pytest.mark.parametrize(("text", "names"), CLEAR)
def test_a_clear_paste_gives_its_names(text, names):
    assert pasting.names_in(text) == (names or text.split("\n"))


@pytest.mark.parametrize(("text", "proposed"), UNCLEAR)
def test_an_unclear_paste_is_refused_and_its_preview_holds_no_note(text, proposed):
    with pytest.raises(OptionError, match="Nothing was added"):
        pasting.names_in(text)
    assert pasting.proposal_for(text).names == proposed


@pytest.mark.parametrize("case", vectors("rosters"), ids=lambda case: case["case"])
def test_the_shared_rosters(case):
    proposal = pasting.proposal_for(case["text"])
    if case["kind"] == "plain" or not proposal.doubt:
        assert pasting.names_in(case["text"]) == case["names"]
    # Otherwise the teacher can reach every name by tapping up to three columns.
    taps = [columns for count in (1, 2, 3) for columns in permutations(range(len(proposal.grid[0])), count)]
    reachable = {name for columns in taps for name in proposal._replace(columns=columns).names}
    assert reachable >= set(case.get("names", []))


@pytest.mark.parametrize("pupils", ["Ada\nBo", "No.\tSurname\tForename\n1\tKing\tAda\n2\tLi\tBo"])
def test_a_refusal_quotes_what_is_unclear(pupils):
    with pytest.raises(OptionError, match='"Total: 2" is a pupil'):
        pasting.names_in(f"{pupils}\nTotal: 2")


def test_lists_side_by_side_are_not_offered_as_parts_of_one_name():
    proposal = pasting.proposal_for("No\tName\tNo\tName\n1\tAda\t3\tCy\n2\tBo\t\t")
    assert (proposal.columns, proposal.are_lists) == ([1], True)


@pytest.mark.parametrize("text", ["", " \n\t", "Name\tSurname", "1\t2\n3\t4", "\u200b"])
def test_text_without_names_is_refused(text):
    with pytest.raises(OptionError, match="no names"):
        pasting.proposal_for(text)


@pytest.mark.parametrize("text", ["x" * 100_001, "a\n" * 1001, "a," * 30_000, "a\n" * 900 + "b\t" * 900 + "b"])
def test_too_much_text_is_refused(text):
    with pytest.raises(OptionError, match="too much"):
        pasting.proposal_for(text)


def test_a_cell_is_cut_before_it_is_normalised():
    [[cell]] = pasting.proposal_for("a" + "\u0301\u0316" * 49_000).grid
    assert len(cell) == 121


NOTES = ["", "Glasses", "Lives With Gran", "shy; new", 'says "no", often', "two\nlines", "卵", "Name", "7"]


@settings(derandomize=True, max_examples=300)
@given(
    notes=strategies.lists(strategies.sampled_from(NOTES), min_size=3, max_size=3),
    headings=strategies.sampled_from([None, ("No", "Name", "Notes"), ("", "Alumno/a", ""), ("#", "Who", "Diet")]),
    order=strategies.permutations(range(3)),
    delimiter=strategies.sampled_from("\t,;"),
)
def test_a_spreadsheet_with_notes_gives_the_right_names_or_none(notes, headings, order, delimiter):
    rows = [*filter(None, [headings]), *zip("123", THREE, notes, strict=True)]
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows([row[column] for column in order] for row in rows)
    proposal = pasting.proposal_for(out.getvalue())
    assert proposal.doubt or proposal.names == THREE


@settings(derandomize=True, max_examples=500)
@given(strategies.lists(strategies.sampled_from([*'aB1 ,;|\t\n\r"\0.(<@>-', "Name", "Surname", "\n"])).map("".join))
def test_any_text_gives_names_or_a_refusal(text):
    try:
        names = pasting.names_in(text)
    except OptionError:
        return
    assert names
    assert all(names)
