"""Gradient descent and conjugate gradient for A w = b, where A = ΦᵀΦ and b = Φᵀt."""

from collections.abc import Iterator

import numpy as np

from labreport.fits.inputs import Array


def dot(a: Array, b: Array) -> Array:
    # BLAS rounds differently on each processor, and conjugate gradient magnifies the difference.
    return np.asarray(np.add.reduce(a * b, axis=-1))


def gradient(A: Array, b: Array, w: Array) -> Array:
    """∇E = ΦᵀΦw − Φᵀt, where A = ΦᵀΦ and b = Φᵀt. `dot` is the matrix product."""
    return np.asarray(dot(A, w) - b)


def gradient_descent(A: Array, b: Array, step: float) -> Iterator[Array]:
    w = np.zeros_like(b)
    while True:
        yield w
        w = w - step * gradient(A, b, w)


def conjugate_gradient(A: Array, b: Array) -> Iterator[Array]:
    w, residual, direction = np.zeros_like(b), b, b
    yield w
    while (size := dot(residual, residual)) > 0:
        image = dot(A, direction)
        step = size / dot(direction, image)
        w, residual = w + step * direction, residual - step * image
        direction = residual + dot(residual, residual) / size * direction
        yield w
