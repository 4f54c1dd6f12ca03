"""`python -m app` is the `canasta` command, for hosts that install only the requirements."""

from app.cli import main

main(prog_name="canasta")
