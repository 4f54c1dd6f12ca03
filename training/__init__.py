"""Fits the computer players' weights, as `docs/code/training.md` says. The service needs none."""
