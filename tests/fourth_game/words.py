from dandelions.core.events import ROLL
from dandelions.core.sentences import highest_total

from .rules import turn

NOTATION = "blow or stop"


def roles(clock):
    return "Early", "Late"


def stage(clock):
    return f"Go {turn(clock)} of 2"


def prompt(clock):
    return "Blow, or stop."


def why_not(clock, move):
    raise AssertionError("both moves are always legal")


def narrate(clock, event, names):
    deed = {"blow": "blew", "stop": "stopped"}.get(event) or f"rolled {event.removeprefix(ROLL)}"
    return f"{names[clock.seat]} {deed}."


def verdict(clock, names):
    return highest_total(clock.blown, names)


def rulebook(options):
    return {"The aim": f"Each blow scores 1 to 3. Stop when you like, but above {options['seeds']} you score nothing."}
