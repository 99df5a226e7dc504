"""Writes the example data. All are simulated: they describe no real cup, house or drug."""

from pathlib import Path

import numpy as np

from labreport.data.streams import stream


def save(name: str, columns: dict[str, np.ndarray]) -> None:
    table = np.column_stack(list(columns.values()))
    path = Path(__file__).parent / name
    np.savetxt(path, table, "%g", ",", header=",".join(columns), comments="")


rng = stream(0, "examples")
minutes = np.arange(0, 60, 2.0)
temperature = 21 + 68 * np.exp(-minutes / 17) + rng.normal(0, 1.5, len(minutes))
save("cooling.csv", {"minutes": minutes, "temperature": temperature.round(1)})

area = rng.uniform(40, 160, 60).round()
houses = {
    "area": area,
    "rooms": (area / 30 + rng.normal(0, 0.5, 60)).round().clip(1),
    "age": rng.integers(0, 50, 60),
    "distance": rng.uniform(1, 20, 60).round(1),
    "floor": rng.integers(1, 12, 60),
}
price = 90 + 2.4 * area - 1.1 * houses["age"] - 5 * houses["distance"] + rng.normal(0, 30, 60)
save("houses.csv", houses | {"price": price.round()})

for name, rows in ("train", 12), ("validation", 12), ("test", 40):
    dose = np.sort(rng.uniform(0, 6, rows)).round(2)
    response = 8 * dose * np.exp(-dose / 1.5) + rng.normal(0, 0.4, rows)
    save(f"given-splits/{name}.csv", {"dose": dose, "response": response.round(2)})
