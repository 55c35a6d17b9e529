"""Drives one rollout of `palimpsest env`. Usage: python3 rollout.py [PATH_TO_PALIMPSEST]"""

import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]


def policy(seen: Json) -> str:
    """Put your model here: complete seen["messages"]. This one keeps what the user said last about a change."""
    notes: str = seen["notes"]
    if seen["phase"] == "answer":
        return notes or "I don't know"
    cues = ("moved", "changed", "switched", " now")
    said = [line[len("user: ") :] for line in seen["text"].splitlines() if line.startswith("user: ")]
    return next((line for line in reversed(said) if any(cue in line for cue in cues)), notes)


def rollout(program: str, seed: int) -> Json:
    with subprocess.Popen([program, "env"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as env:

        def ask(request: Json) -> Json:
            assert env.stdin and env.stdout
            print(json.dumps(request), file=env.stdin, flush=True)
            reply: Json = json.loads(env.stdout.readline())
            if "error" in reply:
                raise ValueError(reply["error"])
            return reply

        seen = ask({"op": "reset", "seed": seed, "lambda": 0.5})
        while seen["phase"] != "done":
            seen = ask({"op": "step", "reply": policy(seen)})
        return ask({"op": "reward"})


if __name__ == "__main__":
    print(json.dumps(rollout(sys.argv[1] if len(sys.argv) > 1 else "palimpsest", seed=2)))
