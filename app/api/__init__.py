"""The HTTP API: a blueprint for each resource, with errors, limits and logs in one place each."""

from app.api.factory import create_app

__all__ = ["create_app"]
