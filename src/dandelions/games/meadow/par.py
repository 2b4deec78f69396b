"""Par: the squares left empty by best play from the opening, for the setups that are solved."""

from ...core.game import POSITION
from ...core.options import Options

PARS = {
    (4, "blocking", "single"): 0,
    (4, "flyover", "single"): 0,
    (5, "blocking", "single"): 2,
    (5, "blocking", "double"): 1,
    (5, "flyover", "single"): 0,
    (6, "flyover", "single"): 1,
}


def par(options: Options) -> int | None:
    if POSITION in options:
        return None
    return PARS.get((int(options["size"]), str(options["rules"]), str(options["planting"])))
