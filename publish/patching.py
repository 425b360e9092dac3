"""Change what another tool has written, and notice when an upgrade makes the change miss."""

import re
from collections.abc import Callable


def patch(text: str, pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> str:
    """Like ``re.sub``, but a pattern that matches nothing stops the build."""
    patched, count = re.subn(pattern, replacement, text)
    if not count:
        raise ValueError(
            f"The patch {pattern!r} matches nothing, so the tool that wrote this text has changed "
            "its output. Mend the pattern, or remove the patch if it is no longer needed."
        )
    return patched


def patch_each(text: str, sign: str, pattern: str, replacement: str) -> str:
    """Patch a thing that only some pages have. ``sign`` finds each one, however it is written."""
    patched, count = re.subn(pattern, replacement, text)
    if count < (wanted := len(re.findall(sign, text))):
        raise ValueError(
            f"The patch {pattern!r} matches {count} of the {wanted} places that have {sign!r}, so "
            "the tool that wrote this text has changed its output. Mend the pattern, or remove the "
            "patch if it is no longer needed."
        )
    return patched
