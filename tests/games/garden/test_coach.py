"""Whatever the garden coach says is checked by playing it out under the rules."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache, cached_property, lru_cache

import pytest

from dandelions.core.engine import Analysis, Limits, losses_of
from dandelions.core.odds import how_often, percents
from dandelions.core.rules import End
from dandelions.games.garden import coach, engine, rules
from dandelions.games.garden.reasons import reason
from dandelions.games.garden.scoring import WORTH, sheet
from dandelions.games.garden.words import COLOURS, verdict
from dandelions.language import Player
from tests.games.garden.positions import SETUPS, match_with, opening, positions

NAMES = ("Ada", "Bo", "Cy")


def players(garden):
    return [Player(seat, NAMES[seat]) for seat in range(garden.players)]


class Facts:
    """What a move did, read from the positions before and after it. Gardens go by their worth."""

    def __init__(self, garden, move, analysis):
        self.garden, self.move, self.analysis = garden, move, analysis
        self.after = rules.after_move(garden, move)
        self.seat, self.name, self.space = garden.mover, NAMES[garden.mover], self.after.tokens[garden.mover]
        self.before_sheet, self.after_sheet = (
            {card.worth: card for card in sheet(state.planted, state.rules)} for state in (garden, self.after)
        )
        stop = int(move[0]) % len(WORTH) if garden.rules == "simple" else self.space
        self.planted = garden_under(garden, stop)
        self.blown_to = next((at for at in WORTH if any(self.gained(at, seat) > 0 for seat in self.rivals)), None)
        origin = garden.tokens[self.seat] if garden.rules == "roaming" else 0
        self.floated = (origin + int(move[0])) % len(rules.TRACKS[garden.rules]) != stop

    @property
    def rivals(self):
        return [seat for seat in range(self.garden.players) if seat != self.seat]

    def gained(self, worth, seat):
        return (self.after_sheet[worth].sprouts[seat] - self.before_sheet[worth].sprouts[seat]) // worth

    def seeds(self, worth, after=True):
        scores = (self.after_sheet if after else self.before_sheet)[worth].seeds
        return {NAMES[seat]: seeds for seat, seeds in enumerate(scores) if seeds}

    def takes_seeds(self):
        return list(self.seeds(self.planted)) == [self.name] and bool(
            self.seeds(self.planted, after=False).keys() - {self.name}
        )

    def reply(self, name, die, after=None):
        after = after or self.after
        assert name == NAMES[after.mover]
        assert str(die) in after.hands[after.mover]
        return Facts(after, f"{die}cw", None)

    def reachable(self):
        return {int(die): garden_under(self.garden, self.space + int(die)) for die in self.after.hands[self.seat]}

    def changes_sprouts(self, verb, points, name):
        return sum(at * self.gained(at, NAMES.index(name)) for at in WORTH) == (points if verb == "gains" else -points)

    def bars(self, name, die, worth):
        tokens = tuple(99 if seat == self.seat else space for seat, space in enumerate(self.after.tokens))
        unhindered = self.reply(name, die, self.after._replace(tokens=tokens))
        return unhindered.planted == worth != self.reply(name, die).planted

    @property
    def lead(self):
        scores = rules.scores(self.after)
        return scores[self.seat] - max(scores[seat] for seat in self.rivals)

    @cached_property
    def others(self):
        return [Facts(self.garden, move, self.analysis) for move in self.analysis.values]

    @property
    def best(self):
        return Facts(self.garden, self.analysis.best[0], self.analysis)

    @property
    def is_mistake(self):
        return self.analysis.losses[self.move] > self.analysis.noise

    def lead_after(self, dice=rules.FACES):
        """The smallest lead that a reply with one of these dice leaves."""
        ends = [rules.scores(reply.after) for reply in replies_in(self.after) if reply.move[0] in dice]
        return min(end[self.seat] - max(end[seat] for seat in self.rivals) for end in ends)

    def lines_up(self, worth):
        return "?" not in self.after.hands[self.seat] and worth in self.reachable().values()

    def blows(self, count, at, to):
        return (self.planted, self.blown_to) == (at, to) and sum(self.gained(to, s) for s in self.rivals) == count

    def own_seeds(self, worth):
        return self.after_sheet[worth].seeds[self.seat]

    def margin(self, worth):
        sprouts = self.after_sheet[worth].sprouts
        return (sprouts[self.seat] - max(sprouts[seat] for seat in self.rivals)) // worth

    def replies(self, die):
        found = [reply for reply in replies_in(self.after) if reply.move[0] == str(die)]
        assert found
        return found

    @property
    def share(self):
        return self.analysis.values[self.move]


@lru_cache(maxsize=16)
def replies_in(garden):
    return [Facts(garden, die + way, None) for die in set(garden.hands[garden.mover]) for way in rules.WAYS]


def garden_under(garden, space):
    track = rules.TRACKS[garden.rules]
    return WORTH[track[space % len(track)]]


def compared(check):
    """A fault names a mistake, and sets it against the best move, or against the good move that is being explained."""

    def claim(facts, die, to, *said):
        [worse] = [other for other in facts.others if (int(other.move[0]), other.blown_to) == (die, to)]
        assert worse.is_mistake
        assert worse.move == facts.move or not facts.is_mistake
        return check(worse, facts.best if facts.is_mistake else facts, *said)

    return claim


def near(said, value):
    return float(said) == pytest.approx(float(value), abs=0.05)


FAULTS = {
    r"plants in garden (\d), which is worth less than garden (\d)": lambda f, good, at, other: (
        f.planted == at < other == good.planted
    ),
    r"misses the seeds in garden (\d)": lambda f, good, at: good.own_seeds(at) > f.own_seeds(at) == 0,
    r"earns fewer seeds in garden (\d)": lambda f, good, at: good.own_seeds(at) > f.own_seeds(at) > 0,
    r"leaves a rival ([\d.]+) points? for the seeds in garden (\d)": lambda f, good, points, at: (
        any(near(points, seeds) for name, seeds in f.seeds(at).items() if name != f.name)
        and sum(f.seeds(at).values()) - f.own_seeds(at) > sum(good.seeds(at).values()) - good.own_seeds(at)
    ),
    r"helps a rival up from garden (\d) to garden (\d)": lambda f, good, at, to: f.planted == at < to == f.blown_to,
    r"misses a gust that blows (\d) dic?e from garden (\d) to garden (\d)": lambda f, good, *gust: (
        good.blows(*gust) and not f.blows(*gust) and gust[1] > gust[2]
    ),
    r"leaves (\d) (\w+) dic?e in garden (\d) for a rival's (\d) to gust": lambda f, good, count, colour, at, die: (
        colour == str(COLOURS[f.seat]).lower()
        and -f.replies(die)[0].gained(at, f.seat) == count > -good.replies(die)[0].gained(at, f.seat)
    ),
    r"leaves the way to garden (\d) open for a rival's (\d)": lambda f, good, at, die: (
        f.replies(die)[0].planted == at > good.replies(die)[0].planted
    ),
    r"lets a rival's (\d) win seeds in garden (\d)": lambda f, good, die, at: any(
        reply.own_seeds(at) and reply.name not in f.seeds(at) for reply in f.replies(die)
    ),
    r"lets a rival's (\d) gain ([\d.]+) points? by landing in garden (\d)": lambda f, good, die, points, at: (
        f.replies(die)[0].planted == at
        and near(points, f.lead - f.lead_after(str(die)))
        and f.lead - f.lead_after() > good.lead - good.lead_after()
    ),
    r"misses the way to garden (\d)": lambda f, good, at: good.lines_up(at) and not f.lines_up(at),
    r"counts on the seeds in garden (\d), which one more rival die there would take": lambda f, good, at: (
        f.own_seeds(at) > good.own_seeds(at) and f.margin(at) == 0
    ),
    r"leaves only a narrow hold on the seeds in garden (\d)": lambda f, good, at: (
        f.own_seeds(at) and good.margin(at) > f.margin(at) <= 1
    ),
    r"misses a step towards the seeds in garden (\d)": lambda f, good, at: (
        not f.own_seeds(at) and good.margin(at) > f.margin(at)
    ),
    r"misses a puff, which brings fresh dice": lambda f, good: (
        "?" in good.after.hands[f.seat] and "?" not in f.after.hands[f.seat]
    ),
}
CLAIMS = {
    r"This move gains the most at once": lambda f: not f.is_mistake and f.lead == max(o.lead for o in f.others),
    r"Another move gains ([\d.]+) points? more for now, but has a catch": lambda f, points: (
        not f.is_mistake
        and any(o.is_mistake and float(points) == pytest.approx(o.lead - f.lead, abs=0.05) for o in f.others)
    ),
    **{rf"Playing a (\d)(?: with a gust to garden (\d))? {said}": compared(check) for said, check in FAULTS.items()},
    r"There is only one move": lambda f: len(rules.pending(f.garden).moves) == 1,
    r"Which way should the gust blow those dice": lambda f: f.blown_to,
    r"Several dice take you to garden (\d)": lambda f, at: (
        at == f.planted and len({other.move[0] for other in f.others if other.planted == at}) > 1
    ),
    r"Which of them is best": lambda f: any(other.share < f.share for other in f.others if other.planted == f.planted),
    r"You can gust dice out of garden (\d)": lambda f, at: f.blown_to and at == f.planted,
    r"One more die takes the seeds in garden (\d)": lambda f, at: at == f.planted and f.takes_seeds(),
    r"Plan two hops to garden (\d)": lambda f, at: "?" not in f.after.hands[f.seat] and at in f.reachable().values(),
    r"You can float past a token to garden (\d)": lambda f, at: f.floated and at == f.planted,
    r"Which die takes you to garden (\d)": lambda f, at: at == f.planted,
    r"How could you get fresh dice": lambda f: "?" in f.after.hands[f.seat],
    r"Play a (\d) into garden (\d)": lambda f, *said: (*said, None) == (int(f.move[0]), f.planted, f.blown_to),
    r"Play a (\d) into garden (\d), and gust (\S+) to garden (\d)": lambda f, die, at, way, to: (
        (die, at, to) == (int(f.move[0]), f.planted, f.blown_to) and (way == "clockwise") == (f.move[1:] == "cw")
    ),
    r"The (\d) (lands in|floats on to) garden (\d), for (\d) points? in sprouts": lambda f, die, verb, at, points: (
        (die, verb != "lands in", at, points) == (int(f.move[0]), f.floated, f.planted, at * f.gained(at, f.seat))
    ),
    r"It gusts (\d+) dic?e to garden (\d)": lambda f, dice, at: (
        (dice, at) == (sum(f.gained(at, seat) for seat in f.rivals), f.blown_to)
    ),
    r"That (gains|takes) (\d+) points? in sprouts (?:for|from) (\w+)": Facts.changes_sprouts,
    r"(.*) tie for the seeds in garden (\d)": lambda f, who, at: re.findall(r"[A-Z]\w+", who) == list(f.seeds(at)),
    r"The seeds in garden (\d) go to (\w+): (\d+) points? as things stand": lambda f, at, who, points: (
        f.seeds(at) == {who: points} and list(f.seeds(at, after=False)) != [who]
    ),
    r"The seeds in garden (\d) grow to (\d+) points for (\w+)": lambda f, at, points, who: (
        f.seeds(at) == {who: points} and f.seeds(at, after=False)[who] < points
    ),
    r"It is a puff, so (\w+) rolls again": lambda f, who: (who, f.space) == (f.name, 0) and f.after.hands[f.seat],
    r"Next turn a (\d) would reach garden (\d), if its space is free": lambda f, die, at: f.reachable()[die] == at,
    r"(\w+) can reply with a (\d), gusting (\d+) (\w+) dic?e out of garden (\d)": lambda f, who, die, n, my, at: (
        my == str(COLOURS[f.seat]).lower() and f.reply(who, die).gained(at, f.seat) == -n
    ),
    r"The token is in the way, so (\w+) cannot land a (\d) in garden (\d)": Facts.bars,
    r"That ends the game": lambda f: isinstance(rules.pending(f.after), End),
    r"(.* (?:won with|shared the win).*)": lambda f, told: f"{told}." == str(verdict(f.after, players(f.after))),
    r"By our estimate, (\w+) then wins (.*)": lambda f, who, often: (
        (who, f.analysis.exact) == (f.name, False)
        and (often == "more often than not") == (f.share >= f.analysis.rough_from)
        and {"hardly ever": f.share < 0.01, "nearly always": f.share > 0.99, "more often than not": f.share > 0.5}.get(
            often, often == str(how_often(f.share))
        )
    ),
    r"With best play, (\w+) is then sure to win": lambda f, who: (who, f.analysis.exact, f.share) == (f.name, True, 1),
    r"Against best play, (\w+) then cannot win": lambda f, who: f.analysis.exact and (who, f.share) == (f.name, 0),
    r"With best play, and a tie counted as (?:half|part of) a win, (\w+) then wins (.*)": lambda f, who, often: (
        (who, f.analysis.exact, often) == (f.name, True, str(how_often(f.share)))
    ),
    r"No move does better": lambda f: f.analysis.exact and f.move in f.analysis.best,
    r"It is too close to the best move to tell them apart": lambda f: 0 < f.analysis.losses[f.move] <= f.analysis.noise,
    r"By our estimate, the best move wins more often": lambda f: (
        f.analysis.losses[f.move] > f.analysis.noise and max(f.analysis.values.values()) >= f.analysis.rough_from
    ),
    r"The best move would raise the (estimated )?chance of winning from (.*) to ([^,]*)"
    r"(?:, counting a tie as part of a win)?": lambda f, estimated, *shown: (
        bool(estimated) != f.analysis.exact
        and f.analysis.losses[f.move] > f.analysis.noise
        and shown == tuple(map(str, percents(f.share, max(f.analysis.values.values()))))
    ),
}


@cache
def claim_in(sentence):
    """The one pattern that fits the sentence, and what the sentence says in the pattern's groups."""
    known = [(pattern, found) for pattern in CLAIMS if (found := re.fullmatch(pattern, sentence))]
    assert len(known) == 1, sentence
    [(pattern, found)] = known
    return pattern, [int(part) if part and part.isdigit() else part for part in found.groups()]


def claims_checked(remark, facts):
    """The pattern of each statement in a remark. All must be known, and true."""
    for sentence in re.findall(r"\S[^.?]*?(?:\.\d[^.?]*?)*[.?](?= |$)", str(remark.text)):
        pattern, said = claim_in(sentence[:-1])
        assert CLAIMS[pattern](facts, *said), (sentence, facts.garden, facts.move)
        yield pattern


@pytest.mark.slow
def test_every_sentence_about_a_move_is_true():
    heard = Counter()
    for garden in (garden for setup in SETUPS for garden in positions(*setup, 3)):
        analysis = engine.analyse(garden, Limits(nodes=1500))
        for move in analysis.values:
            facts = Facts(garden, move, analysis)
            nudge, *others = (
                coach.nudge(garden, move, analysis),
                coach.advice(garden, move),
                coach.why(garden, move, analysis, players(garden)),
            )
            for remark in (nudge, *others):
                assert str(remark.text).isascii()
                heard.update(claims_checked(remark, facts))
            assert nudge.marks.keys() <= {"gardens"}
            assert not re.search(r"\d", re.sub(r"garden \d", "", str(nudge.text))), "a nudge names no die"
            cards = [WORTH.index(at) for at in (facts.planted, facts.blown_to) if at]
            assert [remark.marks for remark in others] == [{"move": move, "gardens": cards, "dice": [move[0]]}] * 2
    assert heard.keys() == CLAIMS.keys()


def test_under_the_default_rules_nearly_every_hint_and_every_mistake_has_a_reason():
    told = []
    for garden in positions("homing", 2, 4):
        analysis = engine.analyse(garden, Limits(nodes=20_000))
        if mistakes := [move for move, loss in analysis.losses.items() if loss > analysis.noise]:
            told += [reason(garden, move, analysis) is not None for move in [analysis.best[0], *mistakes]]
    assert sum(told) > 0.95 * len(told) > 200


@pytest.mark.parametrize("setup", SETUPS)
def test_the_outlook_names_who_has_seeds_and_what_could_change_that(setup):
    for garden in positions(*setup, 2):
        remark, moves = (
            coach.outlook(garden, players(garden)),
            [Facts(garden, move, None) for move in rules.pending(garden).moves],
        )
        pattern = r"(\w+) has the seeds in gardens? ([\d, and]+)"
        told = {
            (name, int(at)) for name, cards in re.findall(pattern, str(remark.text)) for at in re.findall(r"\d", cards)
        }
        assert told == {(name, at) for at in WORTH for name in moves[0].seeds(at, after=False)}
        takes = sorted({facts.planted for facts in moves if facts.takes_seeds()})
        gusts = sorted({facts.move[0] for facts in moves if facts.blown_to})
        assert remark.marks == {"gardens": [WORTH.index(at) for at in takes], "dice": gusts}
        assert re.findall(r"\d", re.sub(pattern, "", str(remark.text))) == [*map(str, takes), *gusts]


def test_the_outlook_works_while_a_roll_is_due_and_after_the_end():
    start, end = rules.start({"rules": "homing", "players": 2}), match_with(0).state
    assert str(coach.outlook(start, players(start)).text) == "Nobody has seeds yet."
    assert " has the seeds in " in str(coach.outlook(end, players(end)).text)


def test_a_mistake_is_explained_by_its_fault_and_its_cost_alone():
    told = []
    for garden in positions("homing", 2, 1):
        analysis = engine.analyse(garden, Limits(nodes=1500))
        for move, loss in analysis.losses.items():
            if loss > analysis.noise and reason(garden, move, analysis):
                told.append(str(coach.why(garden, move, analysis, players(garden)).text))
    assert told
    assert [text for text in told if not re.fullmatch(r"Playing [^.]+\. The best move [^A-Z]+", text)] == []


def test_a_tiny_exact_loss_is_not_shown_as_two_equal_figures():
    garden = opening().state
    values = {move: 0.5 - 1e-7 * place for place, move in enumerate(rules.pending(garden).moves)}
    analysis, worst = Analysis(values, losses_of(values), True, "win"), min(values, key=values.get)
    assert str(coach.why(garden, worst, analysis, players(garden)).text).endswith(
        "The best move wins very slightly more often."
    )
    assert "too close" in str(
        coach.why(garden, worst, replace(analysis, exact=False, noise=0.05), players(garden)).text
    )
