"""What every stage shares: the model so far, the run's folder, and the seeds."""

import random
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, Trainer, set_seed
from transformers.trainer_utils import get_last_checkpoint

from . import borrowed
from .config import Config
from .engine import Engine

CORPUS = Path(__file__).parents[1] / "corpus"
MATRICES = ["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]
# Lower seeds are left for exams, and for `palimpsest episodes`.
TRAINING_SEEDS = range(1_000_000, 2**32)


@dataclass
class Workshop:
    config: Config
    folder: Path
    engine: Engine
    # Other people's data, for the `.labels` files.
    data: Path | None
    # Of the last stage that is finished.
    adapter: Path | None = None

    @cached_property
    def state(self) -> Any:
        return PartialState(cpu=not torch.cuda.is_available())

    @property
    def processes(self) -> int:
        return int(self.state.num_processes)

    @cached_property
    def has_bfloat16(self) -> bool:
        """Where it is only emulated, it is many times slower than float32."""
        if torch.cuda.is_available():
            return bool(torch.cuda.is_bf16_supported(including_emulation=False))
        return bool(torch.cpu.get_capabilities().get("avx512_bf16"))

    @cached_property
    def tokenizer(self) -> Any:
        return AutoTokenizer.from_pretrained(self.config.model)

    def seed_of(self, stage: str) -> int:
        return random.Random(f"{self.config.seed} {stage}").getrandbits(31)

    def episode_seeds(self, stage: str, count: int) -> list[int]:
        return random.Random(self.seed_of(stage)).sample(TRAINING_SEEDS, count)

    def corpus(self, names: list[str]) -> list[Path]:
        return [self.joined(CORPUS / it) if it.endswith(".labels") else CORPUS / it for it in names]

    def joined(self, labels: Path) -> Path:
        if self.data is None:
            raise SystemExit(f"{labels.name} labels other people's messages: pass --data FOLDER")
        path = self.folder / f"{labels.stem}-{self.state.process_index}.txt"
        path.write_text(borrowed.joined(labels, self.data), encoding="utf-8")
        return path

    def model(self, compiled: bool = False) -> Any:
        # On a CPU, plain attention in bfloat16 is the faster.
        is_plain = self.has_bfloat16 and not torch.cuda.is_available()
        base = AutoModelForCausalLM.from_pretrained(
            self.config.model,
            dtype=torch.bfloat16 if self.has_bfloat16 else torch.float32,
            attn_implementation="eager" if is_plain else "sdpa",
        )
        layers = base.model.layers
        if self.adapter:
            model = PeftModel.from_pretrained(base, self.adapter, is_trainable=True)
        else:
            set_seed(self.config.seed)
            top = list(range(round(len(layers) * (1 - self.config.depth)), len(layers)))
            lora = LoraConfig(
                r=self.config.rank,
                lora_alpha=2 * self.config.rank,
                target_modules=MATRICES,
                layers_to_transform=top,
                task_type="CAUSAL_LM",
            )
            model = get_peft_model(base, lora)
        for layer in layers if compiled else []:
            layer.compile(dynamic=False)
        return model

    def trainer_settings(self, stage: str) -> dict[str, Any]:
        return {
            "output_dir": str(self.folder / stage),
            "seed": self.seed_of(stage),
            "use_cpu": not torch.cuda.is_available(),
            "bf16": self.has_bfloat16,
            "activation_checkpointing": False,
            "ddp_find_unused_parameters": False,
            "logging_steps": 1,
            "save_steps": 50,
            "save_total_limit": 2,
            "disable_tqdm": True,
            "report_to": "none",
        }

    def result_of(self, stage: str) -> Path:
        return self.folder / stage / "adapter"

    def run(self, trainer: Trainer, stage: str) -> None:
        """Goes on from the last checkpoint. The result gets its name only once it is whole."""
        (self.folder / stage).mkdir(exist_ok=True)
        trainer.train(resume_from_checkpoint=get_last_checkpoint(self.folder / stage))
        trainer.save_state()
        part = self.result_of(stage).with_suffix(".part")
        trainer.save_model(str(part))
        if self.state.is_main_process:
            part.rename(self.result_of(stage))
        self.state.wait_for_everyone()
