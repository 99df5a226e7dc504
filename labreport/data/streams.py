"""Named random streams."""

import hashlib

import numpy as np


def stream_seed(seed: int, name: str) -> np.random.SeedSequence:
    """Fixed by the seed and the name alone, so that a new study changes no other number."""
    digest = int.from_bytes(hashlib.sha256(name.encode("utf-8")).digest()[:16], "big")
    return np.random.SeedSequence(seed, spawn_key=[digest])


def stream(seed: int, name: str) -> np.random.Generator:
    return np.random.Generator(np.random.PCG64(stream_seed(seed, name)))
