"""The environment in which a student's solvers and cells give the same result each time."""

REPEATABLE = {
    "PYTHONHASHSEED": "0",  # the order of a set
    "PYTHONUTF8": "1",
    # The last digits of a sum depend on how many threads share it.
    **{f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")},
    **dict.fromkeys(["VECLIB_MAXIMUM_THREADS", "POLARS_MAX_THREADS"], "1"),
}
