"""The author's code cells. Nothing here is imported for a document that has none."""

from collections.abc import Sequence

from labreport.document.code import Ran, Runner
from labreport.document.material import Cell, Material, Source


def runner(source: Source, material: Material, to: str, typst: str = "") -> Runner:
    """Only Word needs the program `typst`."""

    def run(cells: Sequence[Cell]) -> Ran:
        from labreport.project.cells.running import run_cells

        return run_cells(source, material, to, typst, cells)

    return run
