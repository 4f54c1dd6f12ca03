"""HTTP byte by byte, for requests that a client library would refuse to send."""

import http.client
import socket

from tests.support.api import Answer


def connect(node):
    return socket.create_connection(("127.0.0.1", node.port), timeout=60)


def head(method, target, headers=()):
    """Text is sent as Latin-1, so that it can spell any byte."""
    fields = {"Host": "localhost", **dict(headers)}
    lines = [f"{method} {target} HTTP/1.1", *(f"{name}: {text}" for name, text in fields.items())]
    return "\r\n".join([*lines, "", ""]).encode("latin-1")


def message(method, target, headers=(), body=b""):
    framing = {"Content-Type": "application/json", "Content-Length": len(body)}
    return head(method, target, {**framing, **dict(headers)}) + body


def receive(connection):
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        return Answer(response.status, response.headers, response.read())


def exchange(node, data):
    with connect(node) as connection:
        connection.sendall(data)
        return receive(connection)


def problem_of(answer):
    """The status and code of an answer that must be a whole problem."""
    assert answer.headers["Content-Type"] == "application/problem+json", answer.data
    assert answer.json.keys() >= {"status", "title", "detail", "code", "params"}
    assert answer.json["status"] == answer.status
    return answer.status, answer.json["code"]
