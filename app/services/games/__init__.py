"""Starting, seeing and moving in a game. `contests.py` is all that it knows of any contest."""
