"""Text from bytes whose encoding nobody recorded."""

from collections.abc import Sequence

import charset_normalizer


def decoded(data: bytes, *others: str, holding: Sequence[str] = ()) -> str | None:
    """As UTF-8, or else in the likeliest other encoding that gives the words it is `holding`."""
    readings = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", *others], threshold=1)
    telling = [word for word in holding if not word.isascii()]
    best = max(
        readings,
        key=lambda each: (each.encoding == "utf_8", sum(word in str(each) for word in telling)),
        default=None,
    )
    return None if best is None else str(best)
