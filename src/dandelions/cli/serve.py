"""`dandelions serve`, which is also what `dandelions` alone runs."""

import os
import sys
import threading
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..language import msg
from . import output

if TYPE_CHECKING:
    from ..server.network import Network
    from ..server.settings import Settings

DataDir = Annotated[
    Path | None,
    typer.Option(metavar="DIR", envvar="DANDELIONS_DATA_DIR", help="Where to keep tables, if not your data folder."),
]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="DANDELIONS_DATABASE", help="Keep tables in postgresql://user@host/name."),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="DANDELIONS_PUBLIC_URL", help="The address of a proxy or tunnel in front of the server."
    ),
]


def command(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 opens the app to the local network.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default, the one used last time. 0 takes any free port."),
    ] = None,
    data_dir: DataDir = None,
    database: Database = None,
    public_url: PublicUrl = None,
    network_address: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="This machine's address for other devices, if it has several.")
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change a limit, as in sockets=20000. Repeatable.")
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Serve metrics for Prometheus on this port.")
    ] = None,
    metrics_host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen for requests for the metrics.")
    ] = "127.0.0.1",
    compile_first: Annotated[
        bool, typer.Option("--compile-first", help="Compile every engine before answering any request.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
) -> None:
    """Serve the app and open it in the browser.

    If DANDELIONS_TEACHER_KEY is set, only those who know that key can make a class.
    """
    from ..server import port_choice, serving
    from ..server.settings import KEY_VARIABLE, Limits, Settings, usual_data_dir

    settings = Settings(
        data_dir=data_dir or usual_data_dir(),
        host=host,
        database=database,
        public_url=public_url,
        network_address=network_address,
        warm_up=not no_browser,
        compile_first=compile_first,
        teacher_key=os.environ.get(KEY_VARIABLE),
        metrics_port=metrics_port,
        metrics_host=metrics_host,
        limits=reduce(Limits.changed, limit or [], Limits()),
    )
    try:
        listener = port_choice.take_port(settings, port)
    except port_choice.AlreadyRunning as running:
        _reuse(running.url, settings, no_browser)
        return

    def on_ready(network: "Network") -> None:
        port_choice.remember_address(settings, network.shared_url or network.own_url)
        _announce(network)
        if not no_browser:
            # With some browsers `webbrowser.open` does not return until they are closed, so it runs in a thread.
            threading.Thread(target=_open, args=[network.own_url], daemon=True).start()

    with listener:
        serving.serve(settings, listener, on_ready)


def database_url(data_dir: Path | None, database: str | None) -> str:
    """The URL of the database that a server with these two flags uses."""
    from ..server.settings import Settings, usual_data_dir

    return Settings(data_dir or usual_data_dir(), database=database).database_url


def _reuse(url: str, settings: "Settings", no_browser: bool) -> None:
    """Open the server that is already running, unless this command asked for settings that it may not have."""
    from ..core.errors import OptionError
    from ..server.settings import Settings

    if settings != Settings(settings.data_dir, database=settings.database, warm_up=settings.warm_up):
        raise OptionError(
            msg("it is already running at {url}; stop it first, to start it with other settings", url=url)
        )
    output.message(msg("Dandelions is already running at this address:"))
    print(url, flush=True)
    if not no_browser:
        _open(url)


def _announce(network: "Network") -> None:
    import io

    import segno

    output.message(msg("Dandelions is running at this address, until you press Ctrl-C:"))
    print(network.own_url, flush=True)
    if url := network.shared_url:
        output.message(msg("Other devices can open {url}", url=url))
        if sys.stderr.isatty() and sys.stderr.encoding.lower() == "utf-8":
            code = io.StringIO()
            segno.make_qr(url).terminal(code, compact=True, border=2)
            output.message(code.getvalue())
    elif not network.is_private:
        output.message(msg("This machine seems to be on no network, so no other device can reach it yet."))


def _open(url: str) -> None:
    import webbrowser

    if not webbrowser.open(url):
        output.message(msg("Open that address in a browser to play."))
