"""`make lab` never overwrites a student's work."""

import shutil

from publish import workspace


def test_only_untouched_notebooks_are_replaced(tmp_path):
    fresh, own = tmp_path / "fresh", tmp_path / "own"
    fresh.mkdir()

    def release(text):
        for name in ("changed", "untouched", "deleted"):
            (fresh / f"{name}.ipynb").write_bytes(text)
        return workspace.update(own, fresh)

    assert release(b"first") == []
    (own / "changed.ipynb").write_bytes(b"my work")
    (own / "deleted.ipynb").unlink()
    assert release(b"first") == []
    assert release(b"second") == ["changed.ipynb"]
    contents = {path.stem: path.read_bytes() for path in own.glob("*.ipynb")}
    assert contents == {"changed": b"my work", "untouched": b"second", "deleted": b"second"}

    shutil.rmtree(own / ".handed-out")
    release(b"third")
    assert (own / "changed.ipynb").read_bytes() == b"my work"
