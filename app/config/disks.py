"""Keeping a server's SQLite file off a disk that its host throws away."""

import os
from collections.abc import Mapping
from pathlib import Path

from app.config import BadSetting, Settings

# What Heroku and Dokku, Render, Railway, Fly and Cloud Run set. Each replaces a node's own disk
# at every deploy.
_HOST_SIGNS = ("DYNO", "RENDER", "RAILWAY_ENVIRONMENT_ID", "FLY_APP_NAME", "K_SERVICE")


def require_lasting_disk(settings: Settings, environ: Mapping[str, str] = os.environ) -> None:
    """For servers only, since a host may run a release command without the app's volume."""
    url = settings.database_url
    sign = next(filter(environ.get, _HOST_SIGNS), None)
    if not sign or settings.sandbox or url.drivername != "sqlite":
        return
    folder = Path(url.database or "").resolve().parent
    temporary = {Path(one).stat().st_dev for one in ("/", "/tmp")}
    if not folder.is_dir() or folder.stat().st_dev in temporary:
        raise BadSetting(
            f"DATABASE_URL: {folder} is on this host's temporary disk ({sign} is set), so every"
            " game and board would be lost at the next restart. Use PostgreSQL, or a file on a"
            " mounted volume. For a throwaway service, set CANASTA_SANDBOX=on."
        )
