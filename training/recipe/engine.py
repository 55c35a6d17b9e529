"""The `palimpsest` command, which defines every prompt, episode and reward."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

Json = dict[str, Any]


@dataclass
class Environment:
    requests: IO[str]
    replies: IO[str]

    def ask(self, op: str, **fields: Any) -> Json:
        print(json.dumps({"op": op, **fields}), file=self.requests, flush=True)
        reply: Json = json.loads(self.replies.readline())
        if "error" in reply:
            raise SystemExit(f"palimpsest env refused {op}: {reply['error']}")
        return reply

    def demonstration(self, reset: Json, seed: int) -> Iterator[Json]:
        seen = self.ask("reset", **reset, seed=seed, oracle=True)
        while seen["phase"] != "done":
            yield {"messages": seen["messages"], "reply": seen["oracle"]}
            seen = self.ask("step", reply=seen["oracle"])
        self.ask("drop")


@dataclass
class Engine:
    program: Path

    def output(self, *arguments: object) -> str:
        command = [str(part) for part in (self.program, *arguments)]
        return subprocess.check_output(command, encoding="utf-8")

    def examples(self, corpus: list[Path], seed: int) -> list[Json]:
        lines = self.output("examples", "--seed", seed, *corpus).strip().split("\n")
        return [json.loads(line) for line in lines]

    def episodes(self, corpus: list[Path], seed: int, count: int) -> list[Json]:
        return list(
            json.loads(self.output("examples", "--seed", seed, "--episodes", count, *corpus))
        )

    @contextmanager
    def environment(self) -> Iterator[Environment]:
        pipe = subprocess.PIPE
        with subprocess.Popen(
            [self.program, "env"], stdin=pipe, stdout=pipe, encoding="utf-8"
        ) as it:
            assert it.stdin and it.stdout
            yield Environment(it.stdin, it.stdout)
