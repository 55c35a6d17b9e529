"""Teaches by reward, with GRPO."""

import json
import random
from collections.abc import Callable
from typing import Any

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

from .config import Reinforced
from .engine import Environment, Json
from .groups import Group, judge
from .rollouts import Player
from .workshop import Workshop


class EpisodeTrainer(GRPOTrainer):
    """Takes its advantages from the environment, since TRL has none of two levels."""

    def __init__(self, play: Callable[[list[str], int], list[Group]], **settings: Any) -> None:
        self.groups: list[Group] = []

        def rollouts(prompts: list[str], _: Any) -> Json:
            self.groups = play(prompts, self.state.global_step)
            turns = [turn for group in self.groups for turn in group.turns]
            return {
                "prompt_ids": [turn.prompt for turn in turns],
                "completion_ids": [turn.completion for turn in turns],
                "logprobs": None,
            }

        def episode_reward(**_: Any) -> list[float]:
            return [reward for group in self.groups for reward in group.rewards]

        super().__init__(rollout_func=rollouts, reward_funcs=episode_reward, **settings)

    def _generate_and_score_completions(self, inputs: Any) -> Any:
        batch = super()._generate_and_score_completions(inputs)
        advantages = [advantage for group in self.groups for advantage in group.advantages]
        return batch | {"advantages": batch["advantages"].new_tensor(advantages)}


def resets(stage: Reinforced, shop: Workshop, count: int) -> list[Json]:
    requests = [stage.reset | {"seed": seed} for seed in shop.episode_seeds(stage.name, count)]
    if stage.corpus:
        woven = round(count * (1 - stage.generated_share))
        episodes = shop.engine.episodes(shop.corpus(stage.corpus), shop.seed_of(stage.name), woven)
        requests[:woven] = [stage.reset | {"episode": episode} for episode in episodes]
    return requests


def train(stage: Reinforced, shop: Workshop) -> None:
    with shop.engine.environment() as environment:
        train_in(environment, stage, shop)


def train_in(environment: Environment, stage: Reinforced, shop: Workshop) -> None:
    player = Player(shop.model(), shop.tokenizer, environment)
    folder = shop.folder / stage.name
    (folder / "steps").mkdir(parents=True, exist_ok=True)

    def play(prompts: list[str], step: int) -> list[Group]:
        """A prompt is a `reset` request, and each comes once for every rollout of its group."""
        rollouts = player.play([json.loads(prompt) for prompt in prompts], stage.temperature)
        dice = random.Random(f"{shop.config.seed} {step} {shop.state.process_index}")
        size = stage.group_size
        played = [rollouts[at : at + size] for at in range(0, len(rollouts), size)]
        groups = [judge(group, environment, dice) for group in played]
        records = [it.record(own[0].result) for it, own in zip(groups, played, strict=True)]
        path = folder / f"steps/{step:05}-{shop.state.process_index}.json"
        path.write_text(json.dumps(records), encoding="utf-8")
        return groups

    groups_each = max(1, stage.groups // shop.processes)
    settings = GRPOConfig(
        **shop.trainer_settings(stage.name) | {"save_steps": 5},
        learning_rate=stage.learning_rate,
        lr_scheduler_type="constant",
        max_steps=stage.steps,
        num_generations=stage.group_size,
        per_device_train_batch_size=stage.group_size,
        gradient_accumulation_steps=groups_each,
        temperature=stage.temperature,
    )
    requests = resets(stage, shop, stage.steps * groups_each * shop.processes)
    trainer = EpisodeTrainer(
        play,
        model=player.model,
        args=settings,
        train_dataset=Dataset.from_list([{"prompt": json.dumps(it)} for it in requests]),
        processing_class=shop.tokenizer,
    )
    shop.run(trainer, stage.name)
