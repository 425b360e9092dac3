"""An IPython shell that records what a Jupyter kernel would send to a notebook.

It needs no socket, so there is nothing for another program to listen to.
"""

from base64 import b64encode
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO, TextIOBase
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

Output = dict[str, Any]  # as in a notebook's file


class CellError(Exception):
    """Its message is the traceback or the warning, as the notebook would show it."""


class _Results(DisplayHook):
    """The value of a cell's last line."""

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        count = self.prompt_count
        RecordingShell.instance().record(
            "execute_result", format_dict, md_dict, execution_count=count
        )


class _Displays(DisplayPublisher):
    """Figures, and whatever else goes through ``display``."""

    def publish(self, data: Any, metadata: Any = None, *_: Any, **__: Any) -> None:
        RecordingShell.instance().record("display_data", data, metadata)


class _Printed(TextIOBase):
    """``print`` writes a line in pieces. They are joined, or MyST-NB would give each a line."""

    def __init__(self, outputs: list[Output]) -> None:
        self.outputs = outputs

    def write(self, text: str) -> int:
        if self.outputs and self.outputs[-1]["output_type"] == "stream":
            self.outputs[-1]["text"] += text
        elif text:
            self.outputs.append({"output_type": "stream", "name": "stdout", "text": text})
        return len(text)


class RecordingShell(InteractiveShell):
    kernel = None  # annlab, like other libraries, takes a shell that has one to be a notebook

    @classmethod
    def start(cls) -> "RecordingShell":
        return cls.instance(
            config=Config(HistoryManager={"enabled": False}),
            colors="nocolor",
            displayhook_class=_Results,
            display_pub_class=_Displays,
        )

    def run(self, code: str) -> list[Output]:
        """Run one cell, and return its outputs."""
        self.outputs: list[Output] = []
        self.tracebacks: list[str] = []
        with redirect_stdout(_Printed(self.outputs)), redirect_stderr(StringIO()) as warnings:
            result = self.run_cell(code, store_history=True)
        # A figure that cannot be drawn leaves a traceback, though its cell has succeeded.
        if self.tracebacks or not result.success:
            raise CellError("\n".join(self.tracebacks) or repr(result))
        if warnings.getvalue():
            raise CellError(f"A cell gave a warning:\n{warnings.getvalue()}")
        return self.outputs

    def record(self, kind: str, data: Any, metadata: Any, **more: Any) -> None:
        # Pictures such as PNG come as bytes, which a notebook holds in base 64.
        texts = {
            mime: b64encode(v).decode() if isinstance(v, bytes) else v for mime, v in data.items()
        }
        self.outputs.append(
            {"output_type": kind, "data": texts, "metadata": metadata or {}, **more}
        )

    def _showtraceback(self, etype: Any, evalue: Any, stb: list[str]) -> None:
        self.tracebacks += stb

    def enable_gui(self, gui: Any = None) -> None:
        """There is no window to keep alive."""
