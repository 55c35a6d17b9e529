"""Writes what a run leaves for readers: the adapter, and the record of its GRPO stages."""

import json
from pathlib import Path

from peft import LoraConfig
from safetensors.torch import load_file, save_file

from .config import Reinforced
from .engine import Json
from .workshop import Workshop


def adapter(folder: Path, output: Path) -> None:
    """In half precision, with LoRA's scale folded in, so that the one file says everything."""
    lora = LoraConfig.from_pretrained(str(folder))
    scale = lora.lora_alpha / lora.r
    tensors = load_file(folder / "adapter_model.safetensors")
    halves = {name: (it * scale if "lora_B" in name else it).half() for name, it in tensors.items()}
    save_file(halves, output)


def steps(stage: Reinforced, shop: Workshop) -> list[Json]:
    """Each has its mean reward, its count of silent groups, and a group that was not silent if any."""
    records = []
    for step in range(stage.steps):
        files = sorted((shop.folder / stage.name / "steps").glob(f"{step:05}-*.json"))
        groups = [group for file in files for group in json.loads(file.read_bytes())]
        rewards = [sample["reward"] for group in groups for sample in group["samples"]]
        records.append(
            {
                "reward": sum(rewards) / len(rewards),
                "groups": len(groups),
                "silent": sum(group["silent"] for group in groups),
                "group": min(groups, key=lambda group: bool(group["silent"])),
            }
        )
    return records


def results(shop: Workshop) -> None:
    for stage in shop.config.stages:
        adapter(shop.result_of(stage.name), shop.folder / f"{stage.name}.safetensors")
        if isinstance(stage, Reinforced):
            record = {"model": shop.config.model, "steps": steps(stage, shop)}
            text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
            (shop.folder / f"{stage.name}.json").write_text(text, encoding="utf-8")
