"""Choosing the port to listen on, or finding that a server for the same database is already running."""

import errno
import http.client
import json
import socket
from contextlib import closing, suppress

from ..core.errors import OptionError
from ..language import msg
from .network import listening_socket, url_of
from .settings import DEFAULT_PORT, Settings

_PORT_FILE = "port"
_ADDRESS_FILE = "address"
_PORTS_TO_TRY = 20
_CONNECT_SECONDS = 0.25
"""How long to wait for a port of this machine to accept. Windows would take seconds to say that it is closed."""
_ANSWER_SECONDS = 8
"""Long enough for a server that has its port but is still starting, as after a double click."""
_TAKEN = (errno.EADDRINUSE, errno.EACCES)


class AlreadyRunning(Exception):
    """A server for the same database is already running, at `url`."""

    def __init__(self, url: str) -> None:
        self.url = url


def take_port(settings: Settings, port: int | None) -> socket.socket:
    """Listen on `port`. If that is None, take the port used last time, or else a free one, which is then remembered.

    A browser keeps its games by port, so a port that changed on every run would seem to lose them.
    """
    usual = last_port(settings) if port is None else port
    # A port that can be bound may still be in use, because Windows and macOS let 127.0.0.1 and 0.0.0.0 share one.
    if not _is_in_use(settings, usual):
        if listener := _listener(settings.host, usual):
            return listener
        _is_in_use(settings, usual)  # Raises if a server for this database has just taken the port.
    if port is not None:
        raise OptionError(
            msg("cannot listen at {url}: the port is taken, or is not ours to use", url=url_of(settings.host, port))
        )
    if last_port(settings) != usual:  # A server that started a moment before this one has just chosen a port.
        return take_port(settings, None)
    for other in [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY), 0]:
        if listener := _listener(settings.host, other):
            settings.data_dir.mkdir(parents=True, exist_ok=True)
            (settings.data_dir / _PORT_FILE).write_text(f"{listener.getsockname()[1]}\n")
            return listener
    raise OptionError(msg("no port is free at {host}", host=settings.host))


def last_port(settings: Settings) -> int:
    """The port that a server with no `--port` tries first."""
    with suppress(OSError, ValueError):
        if 0 < (port := int((settings.data_dir / _PORT_FILE).read_text())) < 2**16:
            return port
    return DEFAULT_PORT


def remember_address(settings: Settings, url: str) -> None:
    """Note where this database is being served, for `last_address`. A server runs just as well if that fails."""
    with suppress(OSError):
        settings.data_dir.mkdir(parents=True, exist_ok=True)
        (settings.data_dir / _ADDRESS_FILE).write_text(f"{settings.instance} {url}\n", encoding="utf-8")


def last_address(settings: Settings) -> str:
    """Where this database was last served, whatever flags that server had, or else where it would be by default."""
    with suppress(OSError, ValueError):
        instance, url = (settings.data_dir / _ADDRESS_FILE).read_text(encoding="utf-8").split()
        if instance == settings.instance:
            return url
    return url_of(settings.own_host, last_port(settings))


def _listener(host: str, port: int) -> socket.socket | None:
    """A socket that listens on the port, or None if the port is taken."""
    try:
        return listening_socket(host, port)
    except OSError as error:
        if error.errno in _TAKEN:
            return None
        raise OptionError(
            msg("cannot listen at {url}: {reason}", url=url_of(host, port), reason=str(error.strerror))
        ) from None


def _is_in_use(settings: Settings, port: int) -> bool:
    """Whether anything listens where this server would. Raises `AlreadyRunning` if it serves this database."""
    if port == 0:
        return False
    # Binding fails for an address that is not this machine's, so the probe below never goes to another machine.
    if trial := _listener(settings.host, 0):
        trial.close()
    found = {host: _instance_at(host, port) for host in dict.fromkeys([settings.own_host, "127.0.0.1"])}
    for host, instance in found.items():
        if instance == settings.instance:
            raise AlreadyRunning(url_of(host, port))
    return found[settings.own_host] is not None


def _instance_at(host: str, port: int) -> str | None:
    """The `instance` of the server at a port. It is None if nothing listens there, and "" if another program does."""
    with closing(http.client.HTTPConnection(host, port, timeout=_CONNECT_SECONDS)) as connection:
        try:
            connection.connect()
        except OSError:
            return None
        connection.sock.settimeout(_ANSWER_SECONDS)
        with suppress(OSError, ValueError, http.client.HTTPException, LookupError, TypeError):
            connection.request("GET", "/api/server")
            return str(json.loads(connection.getresponse().read(4096))["instance"])
        return ""
