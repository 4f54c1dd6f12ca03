"""The HTTP API: a folder for each resource, and in `http/` what they all share."""

from app.api.factory import create_app

__all__ = ["create_app"]
