"""A teacher's waits: starting a round, reading hand-ins, and opening the report."""

from itertools import cycle, islice, product
from random import Random

import httpx

from dandelions.service.classes import links
from dandelions.study import exercises
from dandelions.study.exercises.exercise import position
from tests.browser.tables import button
from tests.classes.by_link import AtHome, handed_in_game, link_of, read
from tests.classes.school import Teacher, answer, finish
from tests.server.players import ok

from .browser import App
from .cases import Case
from .waits import Times

_PASTED_AT_ONCE = 30
_DIFFERENT_WORKS = 10
"""Pupils beyond this many repeat another's answers, since working out every pupil's would take most of the run."""
_SEND = """async ([path, method, body, token]) => {
  const script = document.querySelector("[type=module]").src;
  const { send } = await import(script.replace(/webapp.*/, "webapp/site/backend.js"));
  return send(path, { method, body: body ? JSON.parse(body) : undefined, token });
}"""


class _SiteHost:
    """The site's Python, as a host that the tests' `Teacher` can talk to."""

    url = "http://site"

    def __init__(self, app: App) -> None:
        self._page = app.page
        self.client = httpx.Client(transport=httpx.MockTransport(self._answer), trust_env=False)

    def _answer(self, request: httpx.Request) -> httpx.Response:
        token = request.headers.get("Authorization", "").removeprefix("Bearer ") or None
        reply = self._page.evaluate(_SEND, [request.url.path, request.method, request.content.decode(), token])
        return httpx.Response(reply["status"], json=reply["answer"])


def new_class(app: App, pupils: int) -> Teacher:
    """A class that this browser teaches."""
    if app.server:
        teacher = Teacher(app.server, *_names(pupils))
    else:
        teacher = Teacher(_SiteHost(app))
        ok(teacher.post("/roster", names=_names(pupils)))
    taught = [{"id": teacher.class_id, "token": teacher.token, "title": "7B"}]
    app.page.evaluate("(taught) => { localStorage['dandelions.classes.taught'] = JSON.stringify(taught) }", taught)
    return teacher


def address_of(app: App, teacher: Teacher, tab: str) -> str:
    return app.address("class", id=teacher.class_id, tab=tab)


def round_(app: App, case: Case) -> Times:
    pupils = case.amounts["pupils"]
    app.open(address_of(app, new_class(app, pupils), "rounds"), "#tabs a")
    return app.time(button(app.page, "Start round 1").click, ".tile svg" if app.server else ".score-card")


def hand_in(app: App, case: Case) -> Times:
    teacher = new_class(app, case.amounts["pupils"])
    hand_ins = _hand_ins(teacher, case, _PASTED_AT_ONCE)
    app.open(address_of(app, teacher, "hand-ins"), "[data-prepared]")
    app.page.get_by_role("textbox").fill("\n".join(hand_ins))
    return app.time(button(app.page, "Read them").click, "[data-outcome=taken]", len(hand_ins))


def report(app: App, case: Case) -> Times:
    """Every pupil has answered a homework, and one board of a round has just finished its games."""
    pupils = case.amounts["pupils"]
    teacher = new_class(app, pupils)
    started = teacher.start_round()
    board = started["boards"][0]
    if app.server:
        _answer_homework(teacher, case)
        finish("meadow", *teacher.seated(board))
    else:
        game, _ = handed_in_game(teacher, started, [pupil["name"] for pupil in board["pupils"]])
        read(teacher, "\n".join([*_hand_ins(teacher, case, pupils), game]))
    app.open(address_of(app, teacher, "standings"), "#tabs a")
    return app.time(app.page.get_by_role("link", name="Report").click, ".marks tbody tr", pupils)


def _names(count: int) -> list[str]:
    syllables = ["".join(letters) for letters in product("bdfklmnrst", "aeiou")]
    return [f"{first}{last}".title() for last, first in islice(product(syllables, repeat=2), count)]


def _set_homework(teacher: Teacher, case: Case) -> str:
    asked = {"title": "Week 1", "count": case.amounts["tasks"], "seed": case.seed}
    return ok(teacher.post("/homework/puzzles", **asked), 201)["homework"]


def _answer_homework(teacher: Teacher, case: Case) -> None:
    """Each pupil tries one random move in each task."""
    key, chance, pupils = _set_homework(teacher, case), case.chance(), list(teacher.pupils.values())
    for task in range(1, case.amounts["tasks"] + 1):
        moves = ok(pupils[0].get(f"/pupil/homework/{key}/{task}"))["puzzle"]["frame"]["legal_moves"]
        for pupil in pupils:
            ok(answer(pupil, key, task, 0, chance.choice(moves)))


def _hand_ins(teacher: Teacher, case: Case, count: int) -> list[str]:
    link, chance = link_of(teacher, _set_homework(teacher, case)), case.chance()
    hand_ins = []
    for name, pupil in zip(_names(count), cycle([_worked(link, chance) for _ in range(_DIFFERENT_WORKS)])):
        pupil.name = name
        hand_ins.append(pupil.hand_in())
    return hand_ins


def _worked(link: str, chance: Random) -> AtHome:
    """A pupil who has done every task, with about half of their moves made at random."""
    pupil = AtHome(link, "")
    for number, task in enumerate(links.homework_in(link).homework.tasks, 1):
        exercise, work = exercises.find(task.exercise), {"solved_at": None, "tries_left": 1}
        while not work["solved_at"] and work["tries_left"]:
            match = position(exercise, [event for one in pupil.kept[number - 1] for event in one["played"]])
            moves = match.legal_moves if chance.random() < 0.5 else exercise.best(match.state)
            work = pupil.move(number, chance.choice(moves))["work"]
    return pupil
