"""The `canasta` command."""

import click

from app.cli.admin import admin
from app.cli.arena import arena
from app.cli.audit import audit
from app.cli.boards import boards
from app.cli.db import db
from app.cli.serve import openapi, serve
from app.cli.verify import verify


@click.group(commands=[serve, db, admin, boards, verify, audit, arena, openapi])
@click.version_option(package_name="canasta-daily")
def main() -> None:
    """Canasta Daily: serve it, run it and check it."""
