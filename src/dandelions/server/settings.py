"""The server's settings, which the host gives as flags or in the environment."""

import hashlib
import os
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

from ..core.engine import usable_cores
from ..core.errors import OptionError
from ..core.text import quoted
from ..language import listed, msg

DEFAULT_PORT = 8642
KEY_VARIABLE = "DANDELIONS_TEACHER_KEY"
"""The teacher's key has no flag, because every user of a machine can read a command line."""
_SHORTEST_KEY, _LONGEST_KEY = 12, 200
_CORES = usable_cores()


@dataclass(frozen=True)
class Limits:
    """`docs/servers.md` describes each. Those for one address do not apply to the host's own machine."""

    request_bytes: int = 1024 * 1024
    tables_per_address: int = 600
    classes_per_address: int = 60
    class_tables_per_address: int = 6000
    wrong_codes_per_address: int = 30
    wrong_keys_per_address: int = 10
    sockets: int = 10_000
    sockets_per_address: int = 1000
    class_sockets: int = 10_000
    class_sockets_per_address: int = 4000
    studies: int = 256
    studies_per_address: int = 128
    study_workers: int = max(1, min(4, _CORES // 2))
    computer_turns: int = 500
    computer_workers: int = max(2, min(4, _CORES))
    abandoned_seconds: int = 300

    def changed(self, setting: str) -> "Limits":
        """A copy with one limit changed, from text such as `sockets=20000`."""
        name, _, value = setting.replace("-", "_").partition("=")
        names = [limit.name for limit in fields(self)]
        if name not in names:
            raise OptionError(
                msg("there is no limit called {name}; there are {names}", name=quoted(name), names=listed(names))
            )
        if not (value.isascii() and value.isdigit() and len(value) < 10 and int(value) > 0):
            raise OptionError(
                msg(
                    "{typed} needs a whole number above 0, as in {example}",
                    typed=quoted(setting),
                    example=f"{name}={getattr(self, name)}",
                )
            )
        return replace(self, **{name: int(value)})


@dataclass(frozen=True)
class Settings:
    """`database` is a URL; without one, tables are kept in SQLite in `data_dir`.

    `network_address` is the address to give to other devices, where the machine's interfaces suggest a wrong one.
    `warm_up` compiles every engine in the background from the start, rather than each when it is first wanted.
    `compile_first` compiles them all before any request is answered. No metrics are served without a `metrics_port`.
    """

    data_dir: Path
    host: str = "127.0.0.1"
    database: str | None = None
    public_url: str | None = None
    network_address: str | None = None
    warm_up: bool = False
    compile_first: bool = False
    teacher_key: str | None = field(default=None, repr=False)
    metrics_port: int | None = None
    metrics_host: str = "127.0.0.1"
    limits: Limits = field(default_factory=Limits)

    def __post_init__(self) -> None:
        if not (self.host.strip() and self.metrics_host.strip()):
            raise OptionError(
                msg("the host is empty; give an address such as 127.0.0.1, or 0.0.0.0 for the local network")
            )
        # An empty key is refused too. It is usually a mistake in a script, and would let anyone make a class.
        if self.teacher_key is not None and not _SHORTEST_KEY <= len(self.teacher_key.strip()) <= _LONGEST_KEY:
            raise OptionError(
                msg(
                    "the teacher's key in {variable} must have {least} to {most} characters; a few words will do",
                    variable=KEY_VARIABLE,
                    least=_SHORTEST_KEY,
                    most=_LONGEST_KEY,
                )
            )
        if self.public_url is not None:
            object.__setattr__(self, "public_url", _origin(self.public_url))

    @property
    def database_url(self) -> str:
        return self.database or f"sqlite:///{self.data_dir.resolve() / 'tables.sqlite3'}"

    @property
    def instance(self) -> str:
        """A hash that is equal for servers on the same database. Anyone may see it, so no password goes into it."""
        url = self.database_url
        place = url if url.startswith("sqlite") else url.rpartition("@")[2].partition("?")[0]
        return hashlib.sha256(os.fsencode(place)).hexdigest()[:16]

    @property
    def own_host(self) -> str:
        """The address at which a browser on this machine reaches the server."""
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)


def usual_data_dir() -> Path:
    return platformdirs.user_data_path("dandelions", appauthor=False)


def _origin(url: str) -> str:
    """A URL as a browser writes it in `Origin`."""
    try:
        parts = urlsplit(url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        is_bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and name and is_bare:
            is_usual = port in (None, 443 if parts.scheme == "https" else 80)
            return f"{parts.scheme}://{f'[{name}]' if ':' in name else name}{'' if is_usual else f':{port}'}"
    except ValueError:
        pass
    raise OptionError(
        msg("the public URL must be like https://games.example.org, with no path, not {typed}", typed=quoted(url))
    )
