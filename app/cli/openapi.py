"""`canasta openapi`."""

import sys

import click

from app.api import admin
from app.api.reference.document import openapi_yaml


@click.command()
@click.option("--sdk", is_flag=True, help="In the shape for openapi-generator's clients.")
@click.option("--admin", "for_operators", is_flag=True, help="Of the operator's API instead.")
def openapi(sdk: bool, for_operators: bool) -> None:
    """Print the API's OpenAPI description."""
    if sdk and for_operators:
        raise click.UsageError("The operator's API has one description, for generators too.")
    sys.stdout.buffer.write((admin.openapi_yaml() if for_operators else openapi_yaml(sdk)).encode())
