"""What a country's board costs beside the whole one."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from statistics import median

import urllib3

from app.ids import hashed
from app.services.players.signing_in import authenticate
from app.services.profile import change_or_delete
from benchmarks.filled_site import BOARD, Plan, Site
from benchmarks.load import Request, in_turns, load
from benchmarks.report import Figure
from benchmarks.service import rank_one

_LARGE, _SMALL = "US", "LU"


def measure(url: str, plan: Plan) -> Iterator[Figure]:
    site = Site(url, plan.large, country_of_half=_LARGE)
    backend, tokens = site.backend, site.tokens
    with closing(backend), site.plain_node as node:
        for token in tokens[:50]:
            change_or_delete.change(backend, authenticate(backend, hashed(token)), country=_SMALL)
        of_large = [one for one in tokens if authenticate(backend, hashed(one)).country == _LARGE]
        readers = {"": tokens, f"country={_LARGE}&": of_large, f"country={_SMALL}&": tokens[:50]}
        for name, query in (("top 20 with my entry", "limit=20"), ("around me", "around=me")):
            runs = {
                part: partial(
                    load,
                    node.port,
                    [Request("GET", f"{BOARD}?{part}{query}", token) for token in its],
                    plan.seconds,
                )
                for part, its in readers.items()
            }
            in_turns(runs, 1)
            loads = in_turns(runs, plan.rounds)
            for part in list(readers)[1:]:
                total = urllib3.request("GET", f"{node.url}{BOARD}?{part}limit=1").json()["total"]
                ratio = loads[part].rate / loads[""].rate
                yield Figure(f"{name}, a country of {total:,} ÷ the whole", ratio, least=0.85)
        pairs = [(rank_one(backend, _LARGE), rank_one(backend)) for _ in range(300)]
        with_one, without = map(median, zip(*pairs, strict=True))
        yield Figure("ranking a result, with a country ÷ without", with_one / without, most=1.33)
