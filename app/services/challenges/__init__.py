"""Challenges: the same secret cards against the same computer, among invited players."""
