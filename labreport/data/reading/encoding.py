"""Text from bytes whose encoding nobody recorded."""

import charset_normalizer


def decoded(data: bytes, *others: str) -> str | None:
    """As UTF-8, or else in the likeliest of the other encodings."""
    readings = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", *others], threshold=1)
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    return None if best is None else str(best)
