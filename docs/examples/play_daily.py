"""Play today's daily and print the score and rank. This client knows no rules.

python3 docs/examples/play_daily.py [URL]
"""

import json
import random
import sys
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

URL = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"
headers = {"Content-Type": "application/json"}


def post(path: str, **body: object) -> Any:
    request = Request(f"{URL}/v1{path}", json.dumps(body).encode(), headers)
    try:
        with urlopen(request, timeout=30) as response:
            return json.load(response)
    except HTTPError as error:
        sys.exit(f"{path} was refused: {error.read().decode()}")
    except URLError as error:
        sys.exit(f"Nothing answers at {URL} ({error.reason}). Start it with `make run`.")


headers["Authorization"] = "Bearer " + post("/players", name="Example")["token"]
game = post("/dailies/today/games")

while game["status"] == "active":
    # Lay cards whenever the service offers to; otherwise take any move that it lists. Always
    # taking the first would play the same game at every run, and a quick copy is held.
    moves = game["legal_moves"]
    move = next((move for move in moves if "melds" in move), random.choice(moves))
    game = post(f"/games/{game['id']}/moves", move=move, version=game["version"])["game"]

# The game is ranked already. Its own date stays right if midnight has passed meanwhile.
ranked = post(f"/dailies/{game['daily']['date']}/submissions")
print(f"Score {ranked['result']['score']}, rank {ranked['rank']} of {ranked['players']}")
