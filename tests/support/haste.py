"""Costs that every test would pay, and that no test is about."""

import os
import shutil
import sys
import tempfile

from werkzeug.routing import Rule

MEMORY = "/dev/shm"
ROOM = 2 * 1024**3


def keep_files_in_memory():
    """Each move waits for the disk. A container's /dev/shm may be too small, or run no programs."""
    if (
        "TMPDIR" not in os.environ
        and os.access(MEMORY, os.W_OK)
        and shutil.disk_usage(MEMORY).free > ROOM
        and not os.statvfs(MEMORY).f_flag & os.ST_NOEXEC
    ):
        tempfile.tempdir = os.environ["TMPDIR"] = MEMORY


def keep_bytecode():
    """Many containers turn this off, and each node and command would then compile all of `app`."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


def compile_each_route_once():
    """Most of `create_app` is Werkzeug compiling, for each route, a function that spells it."""
    compile_builder, compiled = Rule._compile_builder, {}

    def once(rule, append_unknown=True):
        key = rule.rule, append_unknown
        if key not in compiled:
            compiled[key] = compile_builder(rule, append_unknown)
        return compiled[key]

    Rule._compile_builder = once
