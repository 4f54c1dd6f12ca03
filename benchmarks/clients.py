"""Thousands of clients on loopback, each of which does its own thing, which wrk cannot do."""

import asyncio
import re
import time
from contextlib import closing
from typing import NamedTuple

import orjson

from app.engine import Json
from benchmarks.load import Request

_PATIENCE_SECONDS = 120


class Answer(NamedTuple):
    status: int
    body: bytes
    seconds: float


class Client:
    """It keeps its connection, as a phone or a proxy does. Answers must state their length."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, request: Request) -> Answer:
        began, body = time.perf_counter(), request.body.encode()
        token = f"Authorization: Bearer {request.token}\r\n" if request.token else ""
        sent = (
            f"{request.method} {request.path} HTTP/1.1\r\nHost: localhost\r\n{token}"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        async with asyncio.timeout(_PATIENCE_SECONDS):
            self._line = self._line or await asyncio.open_connection("127.0.0.1", self._port)
            reader, writer = self._line
            writer.write(sent.encode() + body)
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(re.findall(rb"Content-Length: (\d+)", head)[0]))
        if b"Connection: close" in head:
            self.close()
        return Answer(int(head.split()[1]), body, time.perf_counter() - began)

    def close(self) -> None:
        if self._line:
            self._line[1].close()
            self._line = None


async def ask(port: int, request: Request) -> Answer:
    """On a connection of its own."""
    with closing(Client(port)) as client:
        return await client.ask(request)


def json_of(answer: Answer) -> Json:
    if answer.status not in (200, 201):
        raise RuntimeError(f"A request was refused: {answer}")
    return dict(orjson.loads(answer.body))
