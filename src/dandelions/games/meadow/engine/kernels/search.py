"""A null-window search. It answers one question: can the Dandelions leave at most `most` squares empty?

The search can pause. At the end of a slice of nodes, each level of the recursion saves its place and returns PAUSED.
The next call goes down the same path and carries on, so pausing changes neither the order of the search nor its count
of nodes.
"""

import numpy as np

from ....backends.compiling import array_at, compiled, count_bits, inlined, lowest_bit
from .. import layout
from ..layout import HALTED, MOVES, PAUSED, SQUARES, TABLE_WORDS
from .bits import Work, after_move, blown
from .bounds import last_plantings, unrefuted_plantings
from .ordering import queue_gusts, queue_plantings
from .transpositions import FEWEST_FLOWERS, Entries, locate, probe, store

NO, YES = 0, 1

_WORK = np.dtype(layout.Work)
_MOST_FLOWERS_TO_BOUND = 4
"""With more flowers still to plant, the bound in `unrefuted_plantings` is too loose to prune anything."""
_FEWEST_FLOWERS_TO_SHARE = 4


@inlined
def _queued(work: Work, made: int, length: int, index: int) -> int:
    """The move to try at `index` in the queue for depth `made`.

    Helper threads (as in Lazy SMP) also try the likeliest move first. Near the root they try the others in an order of
    their own, so that threads search different subtrees.
    """
    if work.helper and index and work.flowers_left[made] >= _FEWEST_FLOWERS_TO_SHARE:
        index = 1 + (work.helper * (made + 7) - index) % (length - 1)
    move: int = work.queues[made, index] & SQUARES - 1
    return move


@inlined
def _pause(work: Work, made: int, index: int) -> int:
    work.paused_in[made] = index + 1
    work.nodes -= 1  # This node will be counted again when the search resumes.
    return PAUSED


@inlined
def _resume(work: Work, made: int) -> int:
    """The index in the queue at which to start: where the search paused at this depth, or else 0."""
    index: int = max(work.paused_in[made] - 1, 0)
    work.paused_in[made] = 0
    return index


@compiled
def _holds(work: Work, entries: Entries, flowers: int, empty: int, winds: int, made: int, most: int) -> int:
    """YES if best play leaves at most `most` squares empty, and NO if it leaves more.

    `made` is the number of moves made. The result is HALTED if the search has spent all its nodes, and PAUSED at the
    end of a slice. YES and NO are exact unless `work.plantings` or `work.gusts` limits the moves tried.
    """
    work.nodes += 1
    to_plant = work.flowers_left[made]
    if count_bits(empty) - to_plant <= most:
        return YES
    if made == MOVES:
        return NO

    if to_plant == work.flowers_left[made + 1]:
        length = min(queue_gusts(work, made, flowers, empty, winds), work.gusts)
        for index in range(_resume(work, made), length):
            wind = _queued(work, made, length, index)
            spared, later = empty & ~blown(flowers, empty | work.open, wind), winds ^ 1 << wind
            answer = _holds(work, entries, flowers, spared, later, made + 1, most)
            if answer != YES:
                if answer == PAUSED:
                    return _pause(work, made, index)
                work.killers[made] = wind
                return answer
        return YES

    if made == MOVES - 2:
        return YES if last_plantings(work, flowers, empty, winds, most) else NO
    if work.nodes >= work.halt_at:
        return HALTED
    if work.nodes >= work.pause_at:
        work.nodes -= 1
        return PAUSED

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

    at, tag, floor, ceiling = 0, 0, 0, SQUARES
    if to_plant >= FEWEST_FLOWERS:
        at, tag = locate(work.epoch, flowers, empty, winds, to_plant)
        floor, ceiling = probe(entries, at, tag, flowers, empty)
        if work.paused_in[made]:
            floor, ceiling = work.floors[made], work.ceilings[made]
        if not floor <= most < ceiling:
            return YES if most >= ceiling else NO

    squares = work.board & ~flowers
    others = winds if to_plant <= _MOST_FLOWERS_TO_BOUND else 0
    while others and squares:
        squares &= unrefuted_plantings(work, flowers, empty, winds, to_plant, most, lowest_bit(others))
        others &= others - 1

    answer = NO
    length = min(queue_plantings(work, made, squares, empty, winds, once, twice), work.plantings) if squares else 0
    for index in range(_resume(work, made), length):
        flower = 1 << _queued(work, made, length, index)
        answer = _holds(work, entries, flowers | flower, empty & ~flower, winds, made + 1, most)
        if answer == PAUSED:
            work.floors[made], work.ceilings[made] = floor, ceiling
            return _pause(work, made, index)
        if answer != NO:
            break
    if to_plant >= FEWEST_FLOWERS and answer != HALTED:
        floor, ceiling = (floor, most) if answer == YES else (most + 1, ceiling)
        store(entries, at, tag, flowers, empty, floor, ceiling)
    return answer


@compiled
def values_after(
    work_at: int,
    table_at: int,
    flowers: int,
    empty: int,
    winds: int,
    made: int,
    moves: int,
    floor: int,
    ceiling: int,
    guess: int,
    helper: int,
    halt_at: int,
    pause_at: int,
    is_resumed: int,
) -> int:
    """Find how many squares best play leaves empty after each of `moves`, and return 0, HALTED or PAUSED.

    `moves` is a set of squares or of winds. Their values are added to `work.answers`, from the lowest bit up.

    The search is MTD(f): null-window searches narrow the range from `floor` to `ceiling` down to one value. They start
    at `guess` for the first move, and at the last value found for the others. A true value outside the range is given
    as the nearer bound. After PAUSED, call again with `is_resumed`.
    """
    work, entries = array_at(work_at, (1,), _WORK)[0], array_at(table_at, (TABLE_WORDS,), np.int64)
    work.helper, work.halt_at, work.pause_at = helper, halt_at, pause_at
    low, high = max(floor, 0), ceiling
    if is_resumed:
        moves, low, high, guess = work.root[0], work.root[1], work.root[2], work.root[3]
    else:
        work.answered = 0
        for depth in range(MOVES):
            work.paused_in[depth] = 0
    is_gust = work.flowers_left[made] == work.flowers_left[made + 1]
    while moves:
        planted, spared, unused = after_move(flowers, empty, winds, work.open, is_gust, lowest_bit(moves))
        while low < high:
            guess = max(low, min(guess, high - 1))
            answer = _holds(work, entries, planted, spared, unused, made + 1, guess)
            if answer < NO:
                work.root[0], work.root[1], work.root[2], work.root[3] = moves, low, high, guess
                return answer
            low, high = (low, guess) if answer == YES else (guess + 1, high)
        work.answers[work.answered] = guess = low
        work.answered += 1
        moves, low, high = moves & moves - 1, max(floor, 0), ceiling
    return 0
