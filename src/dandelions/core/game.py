"""`Game`, which holds the facts about one game and loads the modules in its folder."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Generic, cast

from ..language import Player, Text, listed, msg, msg_in
from .challenges import Challenges
from .coach import Coach, Mistakes
from .encoding import Batching, Encoding
from .engine import Engine
from .errors import OptionError
from .guide import Guide
from .notation import MoveName, NamedMoves, Notation
from .options import Option, Options, Value
from .puzzles import Puzzles
from .rules import Diagrams, End, Rules, S
from .sentences import ask_for_dice, luck_of_the_dice
from .sheets import Sheets
from .showing import Drawing, Scene, Words
from .text import quoted
from .units import TEAM_WIN, WIN, Unit

POSITION = "position"
"""The name of the setting that starts a game from a diagram. It is passed along with the options."""
RULES = "rules"
"""Where a game has several rule sets, the option that picks one has this name."""
PLAYERS = "players"
"""Where the number of seats can vary, the option that sets it has this name."""


@dataclass(frozen=True)
class Pairing:
    """How a game with unequal roles is played as a fair pair: two games, with the roles swapped.

    Whoever scores more in `seat` wins the pair. `par` gives that seat's score under best play, where it is known.
    `unit` is an id for what the score counts, `amount` puts a score into words, and `rule` says how a pair is won.

    `goal` is set when the other seat's only aim is to bring that score to 0. Pages then show just that one score, with
    `goal` as its label.
    """

    seat: int
    unit: str
    par: Callable[[Options], int | None]
    amount: Callable[[float], Text]
    rule: Text
    par_sentence: Callable[[int], Text]
    goal: Text | None = None


@dataclass(frozen=True)
class ParGoal:
    """From this level up, the first seat can seldom or never win the default game, so Play asks it to make par."""

    from_level: int
    words: Callable[[int], Text]
    """States the goal, given par."""
    label: Callable[[int], Text]
    """Stands under the score instead of the pairing's `goal`, given par."""


@dataclass(frozen=True)
class BestKnown:
    """The highest score that any game is known to reach, and whether it is proved that none reaches more."""

    score: int
    is_proved: bool
    next_size: Options | None = None
    """The options of the next board to offer, once a player has reached this score."""


@dataclass(frozen=True)
class RealRolls:
    """The words for entering rolls that were made on a real table. The defaults suit dice."""

    offer: Text = field(default=msg("Enter real dice myself"))
    question: Callable[[Player], Text] = ask_for_dice
    """Asks for the roll that this player has just made."""


@dataclass(frozen=True)
class Facts:
    """What is true of a game under one choice of options."""

    pairing: Pairing | None = None
    units: tuple[Text, ...] = ()
    """What each seat's score counts, where that is not points."""
    has_outlook: bool = False
    """Whether its coach has an outlook, so that a page can offer one without asking for it."""
    pace: int = 1_000_000
    """About how many nodes its engine searches in a second, on one core."""
    best_known: BestKnown | None = None
    """A score to aim for, in a game with no rival."""
    objective: str | None = None
    """What hints and reviews measure. With None, it is the engine's default."""


@dataclass(frozen=True, eq=False, repr=False)
class Game(Generic[S]):
    """One game, named `GAME` in its folder's `__init__`.

    Each part below is the module of that name in the folder. It is imported when first used, so reading a
    record never loads a search.
    """

    package: str
    name: str
    label: Text
    summary: Text
    credit: Text
    options: tuple[Option, ...]
    variant_of: str | None = None
    """The name of the game under which pages offer this one, as another way to play."""
    facts: Callable[[Options], Facts] = lambda options: Facts()
    is_cooperative: bool = False
    """Whether the seats are one team, so that all of them win or none do."""
    is_settled: Callable[[S], bool] = lambda state: False
    """Whether no move that is left can change the scores."""
    is_idle: Callable[[S, str], bool] = lambda state, move: False
    """Whether some text is a harmless non-move that a person may type, such as keeping all five dice."""
    turnings: Callable[[Options], Sequence[Mapping[str, str]]] = lambda options: ()
    """The ways to turn or mirror the board that change no value. Each maps an event to what it becomes."""
    canonical: Callable[[S], Hashable] = lambda state: state
    """A value that a position shares with its images under `turnings`, and with no other position of that setup."""
    objectives: Mapping[str, Unit] = field(default_factory=dict)
    """The wording of its engine's objectives, other than `win`."""
    luck: Callable[[Player, Text, bool], Text] = luck_of_the_dice
    """Builds a review's sentence on luck, from a player, an amount, and whether the dice gave it or cost it."""
    real_rolls: RealRolls = field(default_factory=RealRolls)
    par_goal: ParGoal | None = None

    @cached_property
    def rules(self) -> Rules[S]:
        return cast(Rules[S], self._part("rules"))

    @cached_property
    def words(self) -> Words[S]:
        return cast(Words[S], self._part("words"))

    @cached_property
    def drawing(self) -> Drawing[S]:
        return cast(Drawing[S], self._part("drawing"))

    @cached_property
    def scene(self) -> Scene[S]:
        return cast(Scene[S], self._part("scene"))

    @cached_property
    def encoding(self) -> Encoding[S]:
        return cast(Encoding[S], self._part("encoding"))

    @cached_property
    def batching(self) -> Batching[S] | None:
        return cast(Batching[S] | None, self._optional_part("batching"))

    @cached_property
    def has_engine(self) -> bool:
        return find_spec(f"{self.package}.engine") is not None

    @cached_property
    def engine(self) -> Engine[S]:
        return cast(Engine[S], self._part("engine"))

    @cached_property
    def coach(self) -> Coach[S] | None:
        return cast(Coach[S] | None, self._optional_part("coach"))

    @cached_property
    def mistakes(self) -> Mistakes[S] | None:
        return cast(Mistakes[S] | None, self._optional_part("mistakes"))

    @cached_property
    def puzzles(self) -> Puzzles[S] | None:
        return cast(Puzzles[S] | None, self._optional_part("puzzles"))

    @cached_property
    def challenges(self) -> Challenges[S] | None:
        return cast(Challenges[S] | None, self._optional_part("challenges"))

    @cached_property
    def guide(self) -> Guide | None:
        return cast(Guide | None, self._optional_part("guide"))

    @cached_property
    def sheets(self) -> Sheets | None:
        return cast(Sheets | None, self._optional_part("sheets"))

    @cached_property
    def diagrams(self) -> Diagrams[S] | None:
        return cast(Diagrams[S] | None, self._optional_part("diagrams"))

    @property
    def static(self) -> Path:
        """The folder of the game's browser files."""
        return Path(str(import_module(self.package).__file__)).parent / "static"

    @property
    def settings(self) -> list[str]:
        """The names that `begin` takes."""
        return [option.name for option in self.options] + ([POSITION] if self.diagrams else [])

    @property
    def rules_title(self) -> Text:
        return msg("How to play {game}", game=self.label)

    def setup_name(self, options: Options) -> Text:
        """The game, its rule set, and any other option that is not the default: "Garden, roaming, 3 players"."""
        shown = (option for option in self.options if option.name == RULES or options[option.name] != option.default)
        phrases = (option.phrase(options[option.name]) for option in shown)
        return reduce(
            lambda start, item: msg_in("list", "{start}, {item}", start=start, item=item), phrases, self.label
        )

    @cached_property
    def move_names(self) -> Mapping[str, MoveName]:
        return self.words.MOVE_NAMES if isinstance(self.words, NamedMoves) else {}

    def notation(self, *moves: str) -> Text:
        """One move, or several in a row, as a viewer would type them: in Spanish, the wind `W` is `O`."""
        return Notation(tuple(self.move_names[move].letters if move in self.move_names else move for move in moves))

    def unit_of(self, objective: str) -> Unit:
        """The unit of an objective. One that the game has no words for is shown by its name."""
        units = {"win": TEAM_WIN if self.is_cooperative else WIN, **self.objectives}
        return units.get(objective) or Unit(objective, objective, objective, objective)

    def payoffs(self, end: End, seats: int) -> list[float]:
        """Each seat's share of the win. Competing winners split it, and each member of a winning team gets 1."""
        return [float(bool(end.winners))] * seats if self.is_cooperative else end.payoffs(seats)

    def begin(self, given: Mapping[str, object]) -> tuple[dict[str, Value], S]:
        """Every option in its written form, defaults included, and the opening state."""
        for name in given:
            if name not in self.settings:
                known = listed(self.settings) if self.settings else msg("nothing")
                raise OptionError(
                    msg(
                        "{game} has no option {typed}; it has {known}", game=self.name, typed=quoted(name), known=known
                    ),
                    name,
                )
        options = {option.name: option.checked(given.get(option.name, option.default)) for option in self.options}
        if self.diagrams is None or POSITION not in given:
            return options, self.rules.start(options)
        diagram = str(given[POSITION])
        for name, value in self.diagrams.implied(diagram).items():
            if name in given and options[name] != value:
                raise OptionError(
                    msg(
                        "the position has {option} {value}, not {given}", option=name, value=value, given=options[name]
                    ),
                    name,
                )
            options[name] = value
        state = self.diagrams.read(diagram, options)
        return {**options, POSITION: self.diagrams.write(state)}, state

    def _part(self, name: str) -> object:
        return import_module(f"{self.package}.{name}")

    def _optional_part(self, name: str) -> object:
        return self._part(name) if find_spec(f"{self.package}.{name}") else None

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """Each game is a singleton, so a pickle or a copy holds only the name of its package."""
        return _game_in, (self.package,)


def _game_in(package: str) -> Game[Any]:
    return cast(Game[Any], import_module(package).GAME)
