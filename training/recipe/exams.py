"""Scores the model as it stands, on generated episodes that no stage trains on."""

import json
from itertools import pairwise
from operator import itemgetter

from accelerate.utils import gather_object

from .config import Exam
from .engine import Json
from .rollouts import Player
from .workshop import Workshop

AT_ONCE = 16


def sit(exam: Exam, shop: Workshop, name: str) -> None:
    """Writes one result for each episode, unless that has been done."""
    path = shop.folder / f"exam-{name}.json"
    if not path.exists():
        seeds = range(shop.state.process_index, exam.episodes, shop.processes)
        with shop.engine.environment() as environment:
            player = Player(shop.model().to(shop.state.device), shop.tokenizer, environment)
            rollouts = [
                rollout
                for start, end in pairwise([*range(0, len(seeds), AT_ONCE), len(seeds)])
                for rollout in player.play(
                    [exam.reset | {"seed": it} for it in seeds[start:end]], 0
                )
            ]
        results: list[Json] = [
            it.result
            | {"id": seed, "tokens": it.tokens, "replies": [turn.reply for turn in it.turns]}
            for seed, it in zip(seeds, rollouts, strict=True)
        ]
        results = sorted(gather_object(results), key=itemgetter("id"))
        if shop.state.is_main_process:
            path.write_text(json.dumps(results), encoding="utf-8")
        shop.state.wait_for_everyone()
    results = json.loads(path.read_bytes())
    right = sum(result["verdict"] == "correct" for result in results)
    reward, tokens = (sum(it[key] for it in results) / len(results) for key in ["reward", "tokens"])
    shop.state.print(
        f"{name}: {right} of {len(results)} right, reward {reward:.2f}, {tokens:.0f} tokens"
    )
