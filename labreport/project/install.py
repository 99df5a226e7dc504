"""Installs Quarto from conda-forge. Run as a child process, with the prefix as its argument."""

import asyncio
import os
import shutil
import sys
from pathlib import Path

from labreport.project.files import locked, write
from labreport.project.quarto import CHANNEL, PINNED, RECEIPT


async def install(prefix: Path) -> None:
    """Fill the prefix, and write last the receipt that marks it as complete."""
    import rattler

    downloads = prefix.parent / "downloads"
    for leftover in prefix, downloads:
        shutil.rmtree(leftover, ignore_errors=True)
    records = await rattler.solve(
        [os.environ.get(CHANNEL, "conda-forge")],
        [f"quarto =={PINNED}"],
        gateway=rattler.Gateway(cache_dir=downloads / "index", show_progress=True),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=True)
    write(prefix / RECEIPT, "\n".join(sorted(record.file_name for record in records)))
    shutil.rmtree(downloads, ignore_errors=True)


def main(prefix: Path) -> None:
    try:
        # The lock is this process's, so it outlasts a killed parent and ends with a killed child.
        with locked(prefix.parent / "install.lock"):
            if not (prefix / RECEIPT).is_file():
                asyncio.run(install(prefix))
    except (Exception, KeyboardInterrupt) as error:  # rattler's errors share no base class
        print(" ".join(str(error).split()), flush=True)
    os._exit(0)  # rattler's threads can crash a normal exit


if __name__ == "__main__":
    main(Path(sys.argv[1]))
