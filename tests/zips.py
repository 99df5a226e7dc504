"""Reads, alters and writes hand-ins."""

import hashlib
import io
import json
import zipfile


def contents(path):
    with zipfile.ZipFile(path) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def folder_contents(folder):
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def changed(files, change):
    """The files, after `change` has altered the record in results.json."""
    record = json.loads(files["results.json"])
    change(record)
    return files | {"results.json": json.dumps(record).encode()}


def zip_bytes(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in files.items():
            packed.writestr(name, data)
    return out.getvalue()


def zipped(path, files, forge=False):
    """With `forge`, the manifest is rewritten to agree, as a careful cheat would."""
    if forge:
        sums = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
        del sums["manifest.json"]
        files = files | {"manifest.json": json.dumps({"format": 1, "files": sums})}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zip_bytes(files))
    return path
