"""A run's settings, as its TOML file gives them."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Supervised(Strict):
    kind: Literal["supervised"]
    name: str
    learning_rate: PositiveFloat
    # Under `training/corpus`. One that is named twice is seen twice, beside other lines.
    corpus: list[str] = []
    # How much the words of a new key count. Less keeps them from drowning the choices that matter,
    # but leaves a model too ready to reuse an old key, so the last stage should count them fully.
    loose_weight: PositiveFloat = 1.0
    # Or so many episodes of this `reset` request, as the environment's oracle plays them.
    demonstrations: int = 0
    reset: dict[str, Any] = {}
    most_steps: PositiveInt | None = None
    rows_per_step: PositiveInt = 4
    row_tokens: PositiveInt = 512


class Reinforced(Strict):
    kind: Literal["grpo"]
    name: str
    learning_rate: PositiveFloat
    steps: PositiveInt
    # The fields of `palimpsest env`'s `reset`.
    reset: dict[str, Any]
    # If there are any, most episodes are woven from these files, and the rest are generated.
    corpus: list[str] = []
    generated_share: float = 0.2
    groups: PositiveInt = 2
    group_size: PositiveInt = 8
    temperature: PositiveFloat = 1.0


class Exam(Strict):
    """Played greedily before the first stage, and after each."""

    episodes: PositiveInt
    reset: dict[str, Any]


Stage = Annotated[Supervised | Reinforced, Field(discriminator="kind")]


class Config(Strict):
    model: str
    seed: int
    rank: PositiveInt
    # The share of the layers, from the top, that get an adapter. Gradients stop below them.
    depth: float = Field(gt=0, le=1)
    compile: bool = False
    stages: list[Stage]
    exam: Exam | None = None


def load(path: Path) -> Config:
    return Config(**tomllib.loads(path.read_text(encoding="utf-8")))
