"""A real Redis server of the tests' own, on loopback."""

import subprocess
import tempfile

import redis

from tests.support.nodes import wait_until
from tests.support.postgres import free_port


class RedisServer:
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="canasta-redis-")
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self._folder.name, stdout=subprocess.DEVNULL)
        wait_until(lambda: self.keys() is not None, "Redis")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def keys(self):
        """`None` while it does not answer."""
        try:
            with redis.Redis.from_url(self.url, decode_responses=True) as client:
                return client.keys()
        except redis.ConnectionError:
            return None
