"""Joins our labels with other people's messages, which the repository does not hold.

A `.labels` file is a corpus file in which a message is `> @ID`, and a value `@START+LENGTH`.
"""

import gzip
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

Messages = Iterator[tuple[str, str]]


def rows(path: Path) -> Iterator[tuple[int, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        yield from enumerate(map(json.loads, lines), 1)


def fillers(data: Path) -> Messages:
    for chat in json.loads((data / "longmemeval/fillers.json").read_bytes()):
        for place, turn in enumerate(chat["turns"]):
            yield f"{chat['session_id']}/{place}", turn["content"]


def memora(data: Path) -> Messages:
    for line, row in rows(data / "training/memora-turns.jsonl.gz"):
        yield str(line), row["text"]


def persona(data: Path) -> Messages:
    for line, row in rows(data / "training/persona-chat.jsonl.gz"):
        for place, turn in enumerate(row["conversation"].split("\n")):
            yield f"{line}/{place}", turn.partition(": ")[2]


SOURCES: dict[str, Callable[[Path], Messages]] = {
    "fillers": fillers,
    "memora": memora,
    "persona": persona,
}


def joined(labels: Path, data: Path) -> str:
    messages = dict(SOURCES[labels.stem](data))
    lines, message = [], ""
    for line in labels.read_text(encoding="utf-8").splitlines():
        if line.startswith("> @"):
            message = " ".join(messages[line.removeprefix("> @")].split())
            line = f"> {message}"
        elif span := re.fullmatch(r"(.+: )@(\d+)\+(\d+)", line):
            line = span[1] + message[int(span[2]) :][: int(span[3])]
        lines.append(line)
    return "\n".join(lines)
