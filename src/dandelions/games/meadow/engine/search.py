"""The search. It only ever asks whether the Dandelions can hold the Wind to at most so many empty squares."""

from ...compiling import Flag, compiled, count_bits, inlined, internal, is_set, lowest_bit
from .bits import SQUARES, blown
from .bounds import hopeful_plantings, last_plantings
from .ordering import queue_gusts, queue_plantings
from .table import FEWEST_FLOWERS, Entries, address, recall, remember
from .workspace import MOVES, Work

NO, YES, HALTED = 0, 1, -1

_MOST_FLOWERS_TO_BOUND = 4
"""With more to come, the count in `hopeful_plantings` is too generous to rule anything out."""
_FEWEST_FLOWERS_TO_SHARE = 4


@inlined
def _queued(work: Work, made: int, length: int, index: int) -> int:
    """A move from the queue. A helping thread also tries the likeliest first, but joins the rest further on."""
    if work.skew and index and work.flowers_left[made] >= _FEWEST_FLOWERS_TO_SHARE:
        index = 1 + (work.skew * (made + 7) - index) % (length - 1)
    move: int = work.queues[made, index] & SQUARES - 1
    return move


@internal
def _holds(work: Work, entries: Entries, flag: Flag, flowers: int, empty: int, winds: int, made: int, most: int) -> int:
    """YES if best play leaves at most `most` squares empty, NO if it leaves more, or HALTED.

    The answer is exact when `work` leaves out no move. Each call passes on only 64-bit integers that are
    not literals, because Numba cannot load a cached recursive function that has two signatures.
    """
    work.nodes += 1
    to_plant = work.flowers_left[made]
    if count_bits(empty) - to_plant <= most:
        return YES
    if made == MOVES:
        return NO

    if to_plant == work.flowers_left[made + 1]:
        length = min(queue_gusts(work, made, flowers, empty, winds), work.gusts)
        for index in range(length):
            wind = _queued(work, made, length, index)
            spared, later = empty & ~blown(flowers, empty | work.open, wind), winds ^ 1 << wind
            answer = _holds(work, entries, flag, flowers, spared, later, made + 1, most)
            if answer != YES:
                work.killers[made] = wind
                return answer
        return YES

    if made == MOVES - 2:
        return YES if last_plantings(work, flowers, empty, winds, most) else NO
    if work.nodes >= work.most_nodes or is_set(flag):
        return HALTED

    once = twice = 0
    others = winds
    while others:
        seeds = blown(flowers, empty | work.open, lowest_bit(others))
        others &= others - 1
        twice |= once & seeds
        once |= seeds
    # Only one wind stays unused, so in flyover a square that two would reach is as good as seeded.
    empty &= ~(twice & work.open)
    if count_bits(empty) - to_plant <= most:
        return YES

    at, seal, floor, ceiling = 0, 0, 0, SQUARES
    if to_plant >= FEWEST_FLOWERS:
        at, seal = address(work.epoch, flowers, empty, winds, to_plant)
        floor, ceiling = recall(entries, at, seal, flowers, empty)
        if not floor <= most < ceiling:
            return YES if most >= ceiling else NO

    squares = work.board & ~flowers
    others = winds if to_plant <= _MOST_FLOWERS_TO_BOUND else 0
    while others and squares:
        squares &= hopeful_plantings(work, flowers, empty, winds, to_plant, most, lowest_bit(others))
        others &= others - 1

    answer = NO
    length = min(queue_plantings(work, made, squares, empty, winds, once, twice), work.plantings) if squares else 0
    for index in range(length):
        flower = 1 << _queued(work, made, length, index)
        answer = _holds(work, entries, flag, flowers | flower, empty & ~flower, winds, made + 1, most)
        if answer != NO:
            break
    if to_plant >= FEWEST_FLOWERS and answer != HALTED:
        floor, ceiling = (floor, most) if answer == YES else (most + 1, ceiling)
        remember(entries, at, seal, flowers, empty, floor, ceiling)
    return answer


@compiled
def value_after(
    workspace: Work,
    entries: Entries,
    flag: Flag,
    position: tuple[int, int, int, int],
    move: int,
    window: tuple[int, int],
    guess: int,
) -> int:
    """The value of a square's or a wind's bit as the next move, or HALTED.

    A position is its flowers, its empty squares, its unused winds and the number of moves made. A value outside
    the window is given as its nearer end.
    """
    work = workspace[0]
    flowers, empty, winds, made = position
    if work.flowers_left[made] == work.flowers_left[made + 1]:
        empty, winds = empty & ~blown(flowers, empty | work.open, move), winds ^ 1 << move
    else:
        flowers, empty = flowers | 1 << move, empty & ~(1 << move)
    floor, ceiling = max(window[0], 0), window[1]
    while floor < ceiling:
        guess = max(floor, min(guess, ceiling - 1))
        answer = _holds(work, entries, flag, flowers, empty, winds, made + 1, guess)
        if answer == HALTED:
            return HALTED
        floor, ceiling = (floor, guess) if answer == YES else (guess + 1, ceiling)
    return floor
