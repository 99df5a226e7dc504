"""One module for each experiment. docs/adding-a-study.md describes what a module provides."""

import pkgutil

from labreport.errors import LabError, suggestion
from labreport.settings import Settings

NAMES = tuple(module.name for module in pkgutil.iter_modules(__path__) if not module.ispkg)


def wanted(settings: Settings) -> list[str]:
    """The studies that the settings do not leave out."""
    optional = [name.replace("_", "-") for name in NAMES if name != "data"]
    omitted = [name.lower().replace("_", "-").replace(" ", "-") for name in settings.omit]
    for name in omitted:
        if name not in optional:
            raise LabError(f"There is no study {name!r} to omit. {suggestion(name, optional)}")
    return [name for name in NAMES if name.replace("_", "-") not in omitted]
