"""Serves the latest render to a browser on this machine."""

import json
import signal
import sys
import threading
import time
import webbrowser
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from labreport.bundled import TEMPLATES
from labreport.errors import LabError
from labreport.project import quarto
from labreport.project.preview.watcher import Watcher
from labreport.project.source import REPORT, load

PAUSE = 0.03  # seconds between looks at the files
EMPTY = b'<!DOCTYPE html><html><meta charset="utf-8"><title>labreport</title><body></body></html>'
VIEWER = b'<embed src="/report.pdf" style="position:fixed;inset:0;width:100%;height:100%">'


def preview(folder: Path, overrides: Sequence[str], suffix: str, port: int, browser: bool) -> None:
    folder = (folder.parent if folder.name == REPORT else folder).resolve()
    if not (folder / REPORT).is_file():
        load(folder, {})  # which names the cause; any other mistake can be mended while it runs
    quarto.find()
    watcher = Watcher(folder, overrides, suffix)
    try:
        server = _Server(("127.0.0.1", port), partial(_Handler, watcher))
    except (OSError, OverflowError):
        raise LabError(
            f"Port {port} is busy or not allowed. Give another --port, or none."
        ) from None
    address = f"http://localhost:{server.server_port}/{'pdf' if suffix == 'pdf' else 'report.html'}"
    print(f"Previewing at {address} until Ctrl-C", file=sys.stderr, flush=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    threading.Thread(target=server.serve_forever, args=[PAUSE], daemon=True).start()
    if browser:
        webbrowser.open(address)
    with server, closing(watcher):
        try:
            while True:
                if not watcher.is_current(watcher.latest):
                    watcher.render()
                time.sleep(PAUSE)
        finally:
            server.shutdown()  # on Windows, closing the socket under its thread raises there


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # where it would share a port that is in use


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, watcher: Watcher, *arguments: Any) -> None:
        self._watcher = watcher
        super().__init__(*arguments)

    def do_GET(self) -> None:
        path, latest = urlsplit(self.path).path, self._watcher.latest
        # Another site could reach this port under a name of its own that points here.
        if self.headers.get("Host", "").partition(":")[0] not in ("localhost", "127.0.0.1"):
            return self.send_error(403)
        if path == "/report.pdf" and "pdf" in latest.documents:
            return self._send(latest.documents["pdf"], "application/pdf")
        if path not in ("/", "/report.html", "/pdf", "/state"):
            return self.send_error(404)
        if path != "/state":
            self._watcher.wanted = self._watcher.wanted | {"pdf" if path == "/pdf" else "html"}
        status = "failed" if latest.failed else "current"
        state = json.dumps({
            "number": latest.number,
            "status": status if self._watcher.is_current(latest) else "updating",
            "messages": latest.messages,
        }).replace("<", r"\u003c")  # fmt: skip
        if path == "/state":
            return self._send(state.encode("ascii"), "application/json")
        page = latest.documents.get("html", EMPTY)
        if path == "/pdf":
            page = EMPTY + VIEWER * ("pdf" in latest.documents)
        script = (TEMPLATES / "style/preview.js").read_text("utf-8")
        return self._send(page + f"<script>{script}follow({state});</script>".encode(), "text/html")

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for the report's own messages."""

    def _send(self, content: bytes, kind: str) -> None:
        with suppress(ConnectionError):  # the page was reloaded meanwhile
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(content)
