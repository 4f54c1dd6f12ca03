"""Programs that a fresh machine may lack. `.ci/run` installs them all, and allows no skip."""

import shutil

import pytest


def need(program):
    """Its path; without it the test is skipped."""
    return shutil.which(program) or pytest.skip(f"{program} is not installed.")
