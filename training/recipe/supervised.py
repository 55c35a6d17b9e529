"""Teaches by example."""

from dataclasses import asdict
from typing import Any

import torch
from datasets import Dataset
from torch.nn.functional import cross_entropy
from trl import SFTConfig, SFTTrainer

from .config import Supervised
from .packing import Example, collate, pack
from .workshop import Workshop


def forest_loss(model: torch.nn.Module, batch: dict[str, torch.Tensor]) -> torch.Tensor:
    """The weighted mean over the replies' tokens. Logits are worked out only where there is one."""
    scored = (batch["weights"] > 0).any(0).nonzero()[:, 0]
    dtype = next(model.parameters()).dtype
    logits = model(
        input_ids=batch["input_ids"],
        position_ids=batch["position_ids"],
        attention_mask=torch.where(batch["sees"], 0.0, torch.finfo(dtype).min).to(dtype),
        logits_to_keep=scored,
        use_cache=False,
    ).logits
    targets, weights = (batch[name][:, scored].flatten() for name in ["targets", "weights"])
    losses = cross_entropy(logits.flatten(0, 1).float(), targets, reduction="none")
    return (losses * weights).sum() / weights.sum()


class ForestTrainer(SFTTrainer):
    def compute_loss(self, model: torch.nn.Module, inputs: Any, *_: Any, **__: Any) -> Any:
        return forest_loss(model, inputs) / self.current_gradient_accumulation_steps


def examples(stage: Supervised, shop: Workshop) -> list[Example]:
    if stage.corpus:
        made = shop.engine.examples(shop.corpus(stage.corpus), shop.seed_of(stage.name))
        return [example | {"loose_weight": stage.loose_weight} for example in made]
    with shop.engine.environment() as environment:
        seeds = shop.episode_seeds(stage.name, stage.demonstrations)
        return [it for seed in seeds for it in environment.demonstration(stage.reset, seed)]


def train(stage: Supervised, shop: Workshop) -> None:
    rows = pack(examples(stage, shop), shop.tokenizer, stage.row_tokens)
    per_device = max(1, stage.rows_per_step // shop.processes)
    at_once = per_device if torch.cuda.is_available() else 1
    settings = SFTConfig(
        **shop.trainer_settings(stage.name),
        learning_rate=stage.learning_rate,
        warmup_steps=0.03,
        num_train_epochs=1,
        max_steps=stage.most_steps or -1,
        per_device_train_batch_size=at_once,
        gradient_accumulation_steps=per_device // at_once,
        dataset_kwargs={"skip_prepare_dataset": True},
        remove_unused_columns=False,
    )
    trainer = ForestTrainer(
        model=shop.model(compiled=shop.config.compile),
        args=settings,
        train_dataset=Dataset.from_list([asdict(row) for row in rows]),
        data_collator=collate,
        processing_class=shop.tokenizer,
    )
    shop.run(trainer, stage.name)
