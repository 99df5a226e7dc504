"""Named random streams."""

import hashlib

import numpy as np


def stream(seed: int, name: str) -> np.random.Generator:
    """A generator fixed by the seed and its name alone, so a new study changes no other number."""
    digest = int.from_bytes(hashlib.sha256(name.encode("utf-8")).digest()[:16], "big")
    return np.random.Generator(np.random.PCG64(np.random.SeedSequence(seed, spawn_key=[digest])))
