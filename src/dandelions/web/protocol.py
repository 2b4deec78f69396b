"""Uvicorn's fast HTTP parser, with two gaps closed that only its slow one covers."""

import re

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_LONGEST_HEAD = 64 * 1024
_OFFER_OF_HTTP_2 = re.compile(rb"\r\nupgrade: *h2c(?=\r\n)", re.IGNORECASE)


class Protocol(HttpToolsProtocol):
    _is_in_body = False
    _unfinished = 0
    """Bytes since the last piece of a body or the end of a request. The parser would gather any amount."""

    def data_received(self, data: bytes) -> None:
        if not self._is_in_body:
            # Java's client makes this offer by default, and the parser, in declining it, would drop the body.
            head, gap, body = data.partition(b"\r\n\r\n")
            data = _OFFER_OF_HTTP_2.sub(b"", head + gap) + body
        self._unfinished += len(data)
        super().data_received(data)
        if self._unfinished > _LONGEST_HEAD and not self.transport.is_closing():
            self.send_400_response("That request's headers are larger than this server accepts.")

    def on_headers_complete(self) -> None:
        self._is_in_body = True
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unfinished = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._is_in_body, self._unfinished = False, 0
        super().on_message_complete()
