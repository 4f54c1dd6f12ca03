"""Rounds: a seed that everyone plays once, between two times, for a board.

A day is a round of the daily. The daily and the tournaments say when their rounds open and on what
terms, and the rest of a round's life is here.
"""
