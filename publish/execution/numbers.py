"""What a lesson has computed, apart from its words, so that the two editions can be compared."""

import json
import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from numbers import Number
from pathlib import Path
from typing import Any

import numpy as np

FILE = "computed.json"  # beside an edition's html folder
CLOCK = re.compile(
    r"\b(?:perf_counter|process_time|monotonic|time|timeit|(?<!\.)repeat)\(|timeit\."
)


def _numbers(value: Any, floats: bool) -> Iterator[bytes]:
    if isinstance(value, Number | np.ndarray | np.generic):
        array = np.asarray(value)
        if array.dtype.kind in ("biufc" if floats else "biu"):
            yield array.tobytes()
    elif isinstance(value, np.random.Generator):
        yield repr(value.bit_generator.state).encode()
    elif isinstance(value, Mapping | list | tuple):
        yield str(len(value)).encode()
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _numbers(part, floats)
    elif type(value).__module__.startswith("annlab."):  # such as a network, or a training's history
        attributes = getattr(value, "__dict__", {})
        # A private attribute may be a scratch array, full of whatever the memory held before.
        public = [part for name, part in attributes.items() if not name.startswith("_")]
        yield from _numbers([getattr(value, "params", None), *public], floats=True)


def digests(variables: Mapping[str, Any], timed: bool) -> dict[str, str]:
    """A hash of the numbers in each variable.

    Once a lesson has read a clock, any float of its own may differ between two runs. Then only
    whole numbers, random generators and annlab's objects count.
    """
    return {
        name: sha256(b"".join(_numbers(value, floats=not timed))).hexdigest()[:8]
        for name, value in variables.items()
        if not name.startswith("_")
    }


def differences(english: Path, chinese: Path) -> Iterator[str]:
    """Compare two editions, given their html folders. Name each lesson's first difference."""
    ours, theirs = (json.loads((html.parent / FILE).read_bytes()) for html in (english, chinese))
    for lesson in ours:
        for number, (first, second) in enumerate(zip(ours[lesson], theirs[lesson], strict=True), 1):
            if names := sorted({name for name, _ in first.items() ^ second.items()}):
                yield (
                    f"Code cell {number} of {lesson} gives {', '.join(names)} other numbers in "
                    f"Chinese than in English. If the code depends on a string's wording, keep it "
                    f'with "=" in book/zh/{lesson}.yml. If it draws random numbers, give it a seed.'
                )
                break
