"""Lean clients for `table_load`, and what Linux can tell of a server's process."""

import asyncio
import json
import os
import random
import re
import time
from pathlib import Path
from typing import Any

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect


class Connection:
    """One kept-alive HTTP connection. A general client would use more CPU than the server that it measures."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def to(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def request(self, path: str, body: object = None, token: str = "") -> tuple[int, bytes]:
        text = "" if body is None else json.dumps(body)
        self.writer.write(
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        return int(head[9:12]), await self.reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))

    async def post(self, path: str, body: object, token: str = "") -> Any:
        status, reply = await self.request(path, body, token)
        assert status < 300, reply
        return from_json(reply)


class LiveTable:
    """Two people playing at random, game after game, each with a socket that has greeted as a page does."""

    def __init__(self, port: int, game: str, seed: int, has_sockets: bool) -> None:
        self._port, self._game, self._has_sockets = port, game, has_sockets
        self._chance = random.Random(seed)
        self._busy = asyncio.Lock()
        self._sockets: list[ClientConnection] = []

    async def open(self) -> None:
        self._http = await Connection.to(self._port)
        made = await self._http.post("/api/tables", {"game": self._game, "seats": ["me", "open"], "names": ["Ada"]})
        joined = await self._http.post(f"/api/tables/{made['id']}/join", {"name": "Bob"})
        self._tokens = [made["token"], joined["token"]]
        await self._go_to(made["id"])
        for _ in range(self._chance.randrange(12)):
            await self.move()

    async def move(self, since: float = 0) -> float:
        """Seconds from `since` until the opponent's socket has the move. A finished game is then rematched."""
        async with self._busy:
            if self._http.reader.at_eof():  # The server closes a connection that has long been idle.
                self._http = await Connection.to(self._port)
            seat = self._table["to_move"]
            asked = {"move": self._chance.choice(self._table["legal_moves"]), "version": self._table["version"]}
            self._table = await self._http.post(f"{self._path}/moves", asked, self._tokens[seat])
            for socket in self._sockets[::-1] if seat == 0 else self._sockets:
                while b'"version":%d,' % self._table["version"] not in await socket.recv(decode=False):
                    pass
            delay = time.perf_counter() - since
            if self._table["over"]:
                self._tokens.reverse()
                await self._go_to((await self._http.post(f"{self._path}/rematch", {}, self._tokens[0]))["id"])
            return delay

    def close(self) -> None:
        self._http.writer.close()
        self._drop_sockets()

    async def _go_to(self, id: str) -> None:
        self._drop_sockets()
        self._path = f"/api/tables/{id}"
        self._table = await self._http.post(self._path, None)
        for token in self._tokens if self._has_sockets else ():
            url = f"ws://127.0.0.1:{self._port}{self._path}/live"
            socket = await connect(url, proxy=None, ping_interval=None, open_timeout=None, compression=None)
            await socket.send(json.dumps({"token": token}))
            self._sockets.append(socket)

    def _drop_sockets(self) -> None:
        while self._sockets:
            self._sockets.pop().transport.abort()


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int) -> float:
    """The most memory that the process has ever held."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6
