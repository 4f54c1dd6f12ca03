"""The `canasta` command."""

from importlib import import_module

import click

_MODULES = {
    "admin": "admin",
    "arena": "arena",
    "audit": "audit",
    "boards": "boards",
    "db": "db",
    "openapi": "serve",
    "serve": "serve",
    "verify": "verify",
}


class _Commands(click.Group):
    """Imports only the command that is run, so that each starts quickly and stays small."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"app.cli.{_MODULES[cmd_name]}"), cmd_name)
        return command


@click.group(cls=_Commands)
@click.version_option(package_name="canasta-daily")
def main() -> None:
    """Canasta Daily: serve it, run it and check it."""
