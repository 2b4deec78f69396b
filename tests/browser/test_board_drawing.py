"""What the three boards show, in every kind of frame and every size of box."""

import itertools

import pytest
from playwright.sync_api import expect

from dandelions.language import Viewer, rendered
from dandelions.service.frames import frame
from tests.browser.bench import Bench
from tests.browser.boards import control
from tests.browser.checks import DESKTOP, PHONE, SMALLEST, assert_accessible, assert_fits
from tests.playing import finished, random_play

SCREENS = [*SMALLEST, PHONE, {"width": 768, "height": 1024}, DESKTOP, {"width": 1920, "height": 1080}]
BUSIEST = {"meadow": {"size": 8}, "garden": {"rules": "roaming", "players": 3}, "symbols": {"players": 6, "rounds": 1}}
MANY_GUSTS = """Game: garden
Players: 3
1. roll=11122445556 roll=12344445566 roll=12233344666 1 roll=2334445566 3 roll=1122333455 2 roll=1112234466
2. 5 roll=112345566 2 roll=112224456 4 roll=123335566
3. 5 roll=13445666 1ccw roll=11122566 3ccw roll=11123455
4. 6 roll=1234556 5ccw roll=1234466 1cw roll=1122356
"""
SIDES = [("left", "right"), ("top", "bottom")]
SPILLING = """() => {
  const box = document.querySelector(".board").getBoundingClientRect();
  const parts = document.querySelectorAll(".board-face > *, .board-note:not(:empty), .hand, .meadow-compass");
  return [...parts].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const spills = left < box.left - 1 || top < box.top - 1 || right > box.right + 1 || bottom > box.bottom + 1;
    return right > left && spills;
  }).map((part) => part.getAttribute("class"));
}"""


def midgame(game, moves=3, **options):
    return next(itertools.islice(random_play(game, 1, **options), moves, None)).record()


def advice(match):
    """A value on every move, and every kind of mark."""
    values = {move: {"label": "54.3%", "best": at == 0} for at, move in enumerate(match.legal_moves)}
    outlook = {"safe": ["a1"], "doubt": ["a2"], "out": ["a3"], "lines": [{"from": "a1", "to": "c3"}]}
    marks = {"move": match.legal_moves[0], "gardens": [2], "dice": ["3"], "symbols": ["S"], "winds": ["N"], **outlook}
    return {"values": values, "marks": marks}


@pytest.mark.parametrize("game", BUSIEST)
def test_a_board_keeps_inside_its_box_on_every_screen(page, game):
    bench = Bench(page, midgame(game, **BUSIEST[game]))
    playing, over = bench.match, finished(game, 1, **BUSIEST[game])
    for screen in SCREENS:
        page.set_viewport_size(screen)
        for bench.match, showing in [(playing, {}), (playing, advice(playing)), (over, {})]:
            bench.show(**showing)
            assert (screen, list(showing), page.evaluate(SPILLING)) == (screen, list(showing), [])


@pytest.mark.parametrize("game", BUSIEST)
def test_every_control_is_big_enough_for_a_finger_on_the_smallest_screens(page, game):
    Bench(page, midgame(game))
    for screen in SMALLEST:
        page.set_viewport_size(screen)
        boxes = page.locator(".board [data-control]").evaluate_all("(all) => all.map((c) => c.getBoundingClientRect())")
        assert min(min(box["width"], box["height"]) for box in boxes) >= 38


@pytest.mark.parametrize(("size", "least"), [(6, 38), (7, 38), (8, 34)])
def test_a_large_meadow_takes_the_room_that_it_needs_on_the_smallest_phone(device, size, least):
    page = device(viewport=SMALLEST[0])
    Bench(page, f"Game: meadow\nSize: {size}")
    assert control(page, "a1").bounding_box()["width"] >= least
    assert_fits(page)


def test_garden_values_keep_apart_and_inside_the_board_when_most_dice_can_gust(page):
    bench = Bench(page, MANY_GUSTS)
    bench.show(**advice(bench.match))
    for screen in SCREENS:
        page.set_viewport_size(screen)
        tags = page.locator(".pile .value-tag").evaluate_all("(all) => all.map((tag) => tag.getBoundingClientRect())")
        assert len(tags) == 10
        for one, other in itertools.combinations(tags, 2):
            gaps = [a[start] - b[end] for a, b in [(one, other), (other, one)] for start, end in SIDES]
            assert max(gaps) > 0, screen
        assert (screen, page.evaluate(SPILLING)) == (screen, [])


def test_the_count_on_a_pile_of_dice_hides_no_pip(page):
    Bench(page, "Game: garden\nroll=44555666666 roll=11223344566")
    # A pip is a dot on a path, so it reaches half the stroke beyond the path's own box.
    clearances = """(piles) => piles.map((pile) => {
      const pips = [...pile.querySelectorAll("path")].at(-1);
      const top = pips.getBBox().y - pips.getAttribute("stroke-width") / 2;
      const highest = new DOMPoint(0, top).matrixTransform(pips.getScreenCTM()).y;
      return highest - pile.querySelector(".count").getBoundingClientRect().bottom;
    })"""
    for screen in SCREENS:
        page.set_viewport_size(screen)
        assert min(page.locator(".pile:has(.count)").evaluate_all(clearances)) >= 0, screen


@pytest.mark.parametrize("game", BUSIEST)
def test_axe_finds_nothing_in_play_with_advice_or_at_the_end(page, game):
    bench = Bench(page, midgame(game, moves=4))
    assert_accessible(page)
    bench.show(**advice(bench.match))
    assert_accessible(page)
    bench.match = finished(game, 1)
    bench.show()
    assert_accessible(page)


@pytest.mark.parametrize("game", BUSIEST)
def test_every_frame_of_a_game_draws_with_rolls_due_and_after_resigning(device, game):
    page, match = device(reduced_motion="no-preference"), finished(game, 2)
    Bench(page, f"Game: {game}")
    frames = [frame(match.copy(events=events)) for events in range(len(match.history) + 1)]
    for events in [0, 5]:
        resigned = match.copy(events=events)
        resigned.enter("resign=0")
        frames.append(frame(resigned))
    drawings = page.evaluate(
        """(frames) => frames.map((frame) => {
          board.show(frame, { playable: true, animate: true });
          return /undefined|NaN|null/.exec(document.querySelector(".board").innerHTML)?.[0];
        })""",
        rendered(frames, Viewer()),
    )
    assert drawings == [None] * len(frames)


@pytest.mark.parametrize(("game", "moves"), [("meadow", 2), ("meadow", 3), ("garden", 15), ("symbols", 0)])
def test_every_legal_move_bears_its_value_and_the_best_a_star(page, game, moves):
    bench = Bench(page, midgame(game, moves))
    legal = bench.match.legal_moves
    bench.show(values={move: {"label": f"v{at}", "best": at == 1} for at, move in enumerate(legal)})
    labels = page.locator(".value-tag, .value-plate")
    assert set(labels.all_text_contents()) == {f"v{at}" for at in range(len(legal))}
    assert labels.filter(has=page.locator(".best-star")).all_text_contents() == ["v1"]


def test_long_values_on_neighbouring_squares_do_not_overlap(page):
    Bench(page, "Game: meadow").show(values={square: {"label": "100,0 %", "best": False} for square in ("a1", "b1")})
    left, right = (plate.bounding_box() for plate in page.locator(".value-plate").all())
    assert left["x"] + left["width"] <= right["x"] + 2  # The outlines may touch.


def test_the_outlook_has_a_legend_and_is_read_out(page):
    Bench(page, "Game: meadow", marks={"safe": ["a1"], "doubt": ["a2"], "out": ["a3"]})
    expect(page.get_by_role("list", name="Legend").get_by_role("listitem")).to_have_count(3)
    expect(control(page, "a3")).to_have_accessible_name("a3, empty, out of reach")


def test_a_meadow_hint_draws_its_flower_and_explains_only_its_own_signs(page):
    bench = Bench(page, "Game: meadow", marks={"move": "b2", "safe": ["a1"]})
    expect(page.get_by_role("list", name="Legend").get_by_role("listitem")).to_have_text(["safe"])
    assert bench.count(".advised") == 1


@pytest.mark.parametrize(("move", "name"), [("score=S", "score=S"), ("keep=none", "roll")])
def test_a_button_that_the_coach_points_at_is_ringed(page, move, name):
    bench = Bench(page, "Game: symbols\nroll=DDHSS")
    shadow = "(button) => getComputedStyle(button).boxShadow"
    plain = control(page, name).evaluate(shadow)
    bench.show(marks={"move": move})
    assert control(page, name).evaluate(shadow) != plain


def test_the_wind_to_blow_is_ringed_otherwise_than_one_that_is_only_spoken_of(page):
    Bench(page, "Game: meadow\nc3", marks={"move": "E", "winds": ["NW"]})
    rings = page.locator(".vane .pointer").evaluate_all("(all) => all.map((r) => getComputedStyle(r).strokeDasharray)")
    assert [ring == "none" for ring in rings] == [True, False]


def test_the_end_of_a_meadow_points_out_the_empty_squares_and_used_winds(page):
    match = finished("meadow", 1)
    bench = Bench(page, match.record())
    assert (bench.count(".bare"), bench.count(".strike")) == (match.scores[1], 7)


def test_the_end_of_a_garden_shows_sprouts_and_seeds_for_each_garden(page):
    match = finished("garden", 1, players=3)
    Bench(page, match.record())
    sheet = page.get_by_role("table", name="Score sheet")
    cells = ["+".join(row.locator("td").all_inner_texts()) for row in sheet.locator("tbody tr").all()]
    rows = [list(map(float, row.split("+"))) for row in cells]
    totals = [sum(row[2 * seat] + row[2 * seat + 1] for row in rows) for seat in range(3)]
    assert totals == pytest.approx(list(match.scores), abs=0.02)
    assert [row[0] for row in rows] == [
        worth * len(card[0]) for worth, card in zip([1, 2, 3, 5, 8], match.state.planted, strict=True)
    ]


def test_gardens_score_sheet_opens_during_play_and_keeps_up(page):
    page.set_viewport_size({"width": 320, "height": 568})
    bench = Bench(page, "Game: garden\nroll=11223344566 roll=11223345566 4 roll=1122334556")
    page.get_by_role("button", name="Score sheet").click()
    sheet = page.get_by_role("dialog").get_by_role("table")
    expect(sheet.get_by_role("columnheader").first).to_have_text("Garden")
    expect(sheet.locator("tbody tr").last.locator("td")).to_have_text(["8 + 4", "0 + 0"])
    bench.show("3 roll=1223444566")
    expect(sheet.locator("tfoot td")).to_have_text(["12", "8"])
    sizes = sheet.locator("th, td").evaluate_all("(all) => all.map((at) => parseFloat(getComputedStyle(at).fontSize))")
    assert min(sizes) >= 12
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Score sheet")).to_be_focused()
