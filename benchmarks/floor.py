"""The real application, plus a route that does a move's SQL and nothing else."""

from flask import Flask, request

from app.api import create_app as create_real_app
from app.ids import hashed
from app.services.backend import Backend
from app.services.games import queries as games


def create_app() -> Flask:
    app = create_real_app()
    backend: Backend = app.extensions["backend"]

    @app.post("/floor/<game_id>/moves")
    def same_sql(game_id: str) -> bytes:
        request.get_data()
        with backend.database.read() as connection:
            token_hash = hashed(request.headers["Authorization"][7:])
            _, row = games.find_with_token(connection, game_id, token_hash)
        if row is None:
            raise LookupError(game_id)
        moved = row._replace(version=row.version + 3, log=row.log + "0x5C 1d 1x5D ")
        with backend.database.write_once() as connection:
            games.save(connection, moved, row.version)
        return b"{}"

    return app
