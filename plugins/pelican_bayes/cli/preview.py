"""A local web server whose pages reload when told to, and show mistakes in place of the site."""

from contextlib import suppress
from functools import partial
from html import escape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Condition
from time import time_ns
from typing import Any

_EVENTS = "/__builds"
# Hidden tabs hang up, since a browser allows only a few connections to one server.
_RELOADER = """<script>{
let builds;
const listen = () => {
  builds?.close();
  if (document.hidden) return;
  builds = new EventSource("%s");
  builds.onmessage = ({ data }) => data === "%d" || location.reload();
};
document.addEventListener("visibilitychange", listen);
listen();
}</script>"""
_MISTAKES = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>A mistake to fix</title><link rel="icon" href="data:,">
<main style="max-width: 50rem; margin: 2rem auto; padding: 0 1rem; font-family: sans-serif">
<h1>A mistake to fix</h1><pre style="white-space: pre-wrap">%s</pre>
<p>Save the file again, and this page will come back by itself.</p></main>"""


class Preview(ThreadingHTTPServer):
    def __init__(self, folder: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
        # Held during a build, so that no half-written page is served.
        self.building = Condition()
        self.build = 0
        self.mistakes = ""

    def announce(self, mistakes: str) -> None:
        with self.building:
            self.build, self.mistakes = time_ns(), mistakes
            self.building.notify_all()


class _Handler(SimpleHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        with suppress(ConnectionError):
            if self.path == _EVENTS:
                self._stream_builds()
            elif (page := self._page()) is None:
                super().do_GET()
            else:
                self._start("text/html; charset=utf-8")
                self.wfile.write(page)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests would drown the mistakes in the terminal."""

    def _page(self) -> bytes | None:
        path = Path(self.translate_path(self.path))
        if self.path.split("?")[0].endswith("/"):
            path /= "index.html"
        with self.server.building:
            if path.suffix != ".html" or not (self.server.mistakes or path.is_file()):
                return None
            mistakes = self.server.mistakes
            page = (_MISTAKES % escape(mistakes)).encode() if mistakes else path.read_bytes()
            return page + (_RELOADER % (_EVENTS, self.server.build)).encode()

    def _start(self, content_type: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.end_headers()

    def _stream_builds(self) -> None:
        self._start("text/event-stream")
        while True:
            with self.server.building:
                self.wfile.write(f"data: {self.server.build}\n\n".encode())
                # Writing now and then is how a closed tab is noticed.
                self.server.building.wait(timeout=30)
