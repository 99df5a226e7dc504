"""The PDFs and images beside the page, under names that say nothing about their authors."""

import base64
import hashlib
from pathlib import Path

from labreport.project.files import write

FILES = "files"
STARTS = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpg", b"GIF8": "gif", b"RIFF": "webp"}


class Assets:
    def __init__(self, out: Path) -> None:
        self.out = out
        self.names: list[str] = []

    def add(self, content: bytes, suffix: str) -> str:
        name = f"{FILES}/{hashlib.sha256(content).hexdigest()[:20]}.{suffix}"
        write(self.out / name, content)
        self.names.append(name)
        return name

    def image(self, content: bytes) -> str:
        """The address of someone's image, or "" for a file that is none."""
        for start, suffix in STARTS.items():
            if content.startswith(start):
                return self.add(content, suffix)
        # As an image in the page an SVG runs and fetches nothing. Opened as a file, it could.
        if b"<svg" in content[:5000]:
            return f"data:image/svg+xml;base64,{base64.b64encode(content).decode()}"
        return ""
