"""A real nginx that runs `deploy/nginx.conf`, with its ports moved to free ones on loopback."""

import re
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.support.nodes import wait_until
from tests.support.postgres import free_port
from tests.support.programs import need

SHIPPED = Path(__file__).parents[2] / "deploy/nginx.conf"

# What a distribution's own nginx.conf provides. As one process, it keeps the tests' user.
_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events { worker_connections 2048; }
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include site.conf;
}
"""


def has_ipv6() -> bool:
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


def _with_board_cache(site: str) -> str:
    """Uncomment what the manual says to, and keep the cache in nginx's temporary folder."""
    site, lines = re.subn(r"# (proxy_cache(_path)? .*;)", r"\1", site)
    assert lines == 2
    return re.sub(r"(?<=proxy_cache_path )\S+", "boards", site)


class Nginx:
    """In front of a port on 127.0.0.1. It has a `port` and a `url`, as a `Node` has."""

    def __init__(
        self, node_port: int, *, cache_boards: bool = False, default_site: bool = False
    ) -> None:
        self._program: str = need("nginx")
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._site = (
            SHIPPED.read_text()
            .replace("server 127.0.0.1:8000;", f"server 127.0.0.1:{node_port};")
            .replace("/var/log/nginx/", "")
            .replace("listen 80;", f"listen 127.0.0.1:{self.port};")
            .replace("listen [::]:80;", f"listen [::1]:{self.port};" if has_ipv6() else "")
        )
        if cache_boards:
            self._site = _with_board_cache(self._site)
        if default_site:
            self._site += f"server {{ listen 127.0.0.1:{self.port} default_server; return 404; }}"

    def __enter__(self) -> "Nginx":
        self._folder = tempfile.TemporaryDirectory(prefix="canasta-nginx-")
        folder = Path(self._folder.name)
        (folder / "nginx.conf").write_text(_MAIN)
        (folder / "site.conf").write_text(self._site)
        options: list[str | Path] = ["-p", folder, "-c", "nginx.conf", "-e", folder / "log"]
        self.process = subprocess.Popen([self._program, *options])
        try:
            wait_until(self._is_listening, "nginx")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()

    @property
    def log(self) -> str:
        return Path(self._folder.name, "log").read_text()

    @property
    def access_log(self) -> str:
        return Path(self._folder.name, "access.log").read_text()

    def _is_listening(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"nginx stopped:\n{self.log}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
