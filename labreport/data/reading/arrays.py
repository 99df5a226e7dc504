"""MATLAB, NumPy and ARFF files, which say themselves where their table is."""

import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from labreport.data.files import TRAIN
from labreport.data.reading import limits
from labreport.data.reading.categories import SET_WORDS
from labreport.data.reading.header import key
from labreport.data.reading.text import decoded_text
from labreport.errors import LabError, printable

Shapes = Mapping[str, tuple[int, ...]]
_ARFF = re.compile(rb"(?i)(\xef\xbb\xbf)?(\s*+%[^\n]*+)*+\s*+@relation\s")
_NUMERIC = re.compile(r"double|single|logical|u?int\d+")


@dataclass(frozen=True)
class Arrays:
    names: list[str]  # "" where the file has none
    columns: list[NDArray[Any]]
    nominal: tuple[str, ...] = ()  # declared to be categories, even if written in digits
    unused: tuple[str, ...] = ()  # variables that are no part of the table
    variables: tuple[str, ...] = ()  # those read, if the file has other sets too
    sets: tuple[str, ...] = ()  # that the file has variables for


def read_arrays(file: str, data: bytes, target: str, part: str) -> Arrays | None:
    """None for any other format."""
    if data.startswith(b"\x93NUMPY"):
        return _numpy(file, data)
    if re.match(rb"MATLAB \d\.\d MAT-file", data):
        return _matlab(file, data, target, part)
    return _arff(file, data) if _ARFF.match(data) else None


@contextmanager
def _reading(file: str, form: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except LabError:
        raise
    except Exception as error:  # A damaged file fails in these libraries in a dozen ways.
        why = printable(str(error), 70)
        raise LabError(f"{file} is not a readable {form} file ({why}). {remedy}.") from None


def _numpy(file: str, data: bytes) -> Arrays:
    with _reading(file, "NumPy", "Save a table of plain numbers, with no Python objects"):
        array = np.load(io.BytesIO(data), allow_pickle=False)
    if array.dtype.names and array.ndim == 1:
        return Arrays(list(array.dtype.names), [array[name] for name in array.dtype.names])
    if array.ndim not in (1, 2) or not array.size:
        raise LabError(f"{file} has the shape {array.shape}. Save a table of rows and columns.")
    return _unnamed(file, array.reshape(len(array), -1))


def _unnamed(file: str, matrix: NDArray[Any]) -> Arrays:
    limits.check_shape(file, *matrix.shape)
    return Arrays([""] * matrix.shape[1], list(matrix.T))


def _arff(file: str, data: bytes) -> Arrays:
    from scipy.io.arff import loadarff

    with _reading(file, "ARFF", "Correct it, or save it as CSV"):
        rows, header = loadarff(io.StringIO(decoded_text(file, data)))
    names = header.names()
    nominal = tuple(name for name in names if header[name][0] == "nominal")
    return Arrays(names, [rows[name] for name in names], nominal)


def _matlab(file: str, data: bytes, target: str, part: str) -> Arrays:
    from scipy.io import loadmat, whosmat

    with _reading(file, "MATLAB", "Save it with save -v7"):
        listed = whosmat(io.BytesIO(data))
        shapes = {
            name: shape
            for name, shape, kind in listed
            if _NUMERIC.fullmatch(kind) and len(shape) == 2 and min(shape) and max(shape) > 1
        }
        if not shapes:
            raise LabError(f"{file} has no vector or matrix of numbers. Save each as a variable.")
        limits.check(file, sum(rows * columns for rows, columns in shapes.values()), "cells")
        sets = _sets(shapes, target)
        names = sets.get(part) or sets[TRAIN]
        stored = loadmat(io.BytesIO(data), variable_names=list(names.values()))
    if len(shapes) == 1 and min(*shapes.values()) > 1:
        return _unnamed(file, stored[next(iter(shapes))])
    lengths = {key(plain): max(shapes[name]) for plain, name in names.items()}
    rows = lengths.get(key(target)) or Counter(lengths.values()).most_common(1)[0][0]
    names = {plain: name for plain, name in names.items() if rows in shapes[name]}
    limits.check_shape(file, rows, sum(stored[name].size for name in names.values()) // rows)
    columns = {}
    for plain, name in names.items():
        matrix = stored[name].T if len(stored[name]) == rows else stored[name]
        for k, column in enumerate(matrix, 1):
            columns[plain if len(matrix) == 1 else f"{plain}({k})"] = column
    unused = tuple(name for name, _, _ in listed if name not in names.values())
    variables = tuple(names.values()) * (len(sets) > 1)
    return Arrays(list(columns), list(columns.values()), (), unused, variables, tuple(sets))


def _sets(shapes: Shapes, target: str) -> dict[str, dict[str, str]]:
    """Each set's variables by their plain names: X for Xval, if there is a yval beside it."""
    sets, rest = {}, list(shapes)
    for part, words in SET_WORDS.items():
        marked = re.compile(rf"(?i)(.+?)_?(?:{words})|(?:{words})_?(.+)")
        found = {m[1] or m[2]: name for name in rest if (m := marked.fullmatch(name))}
        # Without the target among them, "strain" and "interval" are just words.
        if key(target) in map(key, found):
            sets[part] = found
            rest = [name for name in rest if name not in found.values()]
    return {TRAIN: {name: name for name in rest} or next(iter(sets.values()))} | sets
