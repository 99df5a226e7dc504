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
    # conda-forge has no Quarto for Windows on ARM, which can run the one for x86-64.
    platform = rattler.Subdir("win-64") if sys.platform == "win32" else rattler.Subdir.current()
    records = await rattler.solve(
        [os.environ.get(CHANNEL, "conda-forge")],
        [f"quarto =={PINNED}"],
        gateway=rattler.Gateway(cache_dir=downloads / "index", show_progress=True),
        platforms=[platform, "noarch"],
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", platform=platform)
    write(prefix / RECEIPT, "\n".join(sorted(record.file_name for record in records)))
    shutil.rmtree(downloads, ignore_errors=True)


def main(prefix: Path) -> None:
    try:
        # The lock is this process's, so it outlasts a killed parent and ends with a killed child.
        with locked(prefix.parent / "install.lock"):
            if not (prefix / RECEIPT).is_file():
                asyncio.run(install(prefix))
    except (Exception, KeyboardInterrupt) as error:  # rattler's errors share no base class
        os.write(1, " ".join(str(error).split()).encode(errors="replace"))
    os._exit(0)  # rattler's threads can crash a normal exit


if __name__ == "__main__":
    main(Path(sys.argv[1]))
