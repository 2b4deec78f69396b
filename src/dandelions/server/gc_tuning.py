"""Keeping Python's cycle collector from stalling play.

Left alone, it walks every live table and socket every few seconds. With a thousand tables that takes some hundreds
of milliseconds, and finds next to nothing, since tables hold no cycles. So young objects are collected less often, and
the full walk waits until memory has doubled, which still bounds any garbage.
"""

import asyncio
import gc
import sys

_YOUNG_OBJECTS = 5000
"""Enough that most versions of a table are replaced before the collector has looked at them."""
_NEVER = 2**30
_SECONDS_BETWEEN_LOOKS = 5


async def collect_sparingly() -> None:
    """Runs until cancelled."""
    thresholds = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS, thresholds[1], _NEVER)
    try:
        blocks = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            if sys.getallocatedblocks() > 2 * blocks:
                gc.collect()
                blocks = sys.getallocatedblocks()
    finally:
        gc.set_threshold(*thresholds)
