"""Tournaments: public contests that the operator sets up beside the daily, in numbered rounds."""
