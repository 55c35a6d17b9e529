"""`cargo xtask test` runs these, and names the programs and the base model in the environment."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from dataclasses import asdict
from pathlib import Path

import torch
from peft import LoraConfig, get_peft_model, set_peft_model_state_dict
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig

from recipe.engine import Engine
from recipe.packing import collate, pack, prompt_tokens
from recipe.sampling import sample
from recipe.supervised import forest_loss

ROOT = Path(__file__).parents[2]
BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROGRAM, MERGER, BASE_FILE = (os.environ[f"PALIMPSEST{it}"] for it in ["", "_GGUF", "_MODEL"])
TOKENIZER = AutoTokenizer.from_pretrained(BASE)
EXAMPLES = Engine(Path(PROGRAM)).examples([ROOT / "training/corpus/changes.txt"], 7)[:12]


def tiny_model():
    torch.manual_seed(1)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2}
    config = LlamaConfig(
        vocab_size=len(TOKENIZER), num_attention_heads=2, initializer_range=0.5, **sizes
    )
    return AutoModelForCausalLM.from_config(config).eval()


@torch.no_grad()
def reply_log_chances(model):
    """For each token of each example's reply, read on its own."""
    rows, targets = [], []
    for example in EXAMPLES:
        reply = TOKENIZER.encode(example["reply"]) + [TOKENIZER.eos_token_id]
        tokens = prompt_tokens(TOKENIZER, example["messages"]) + reply[:-1]
        rows.append(model(torch.tensor([tokens]), logits_to_keep=len(reply)).logits[0])
        targets += reply
    return torch.cat(rows).log_softmax(1), torch.tensor(targets)


class Shortcuts(unittest.TestCase):
    def test_a_packed_row_has_the_loss_of_its_examples_read_apart(self):
        model, rows = tiny_model(), pack([it | {"loose": []} for it in EXAMPLES], TOKENIZER, 256)
        self.assertLess(len(rows), len(EXAMPLES))
        packed = forest_loss(model, collate([asdict(row) for row in rows]))
        apart = torch.nn.functional.nll_loss(*reply_log_chances(model))
        self.assertAlmostEqual(packed.item(), apart.item(), places=3)

    def test_prompts_that_are_read_together_get_the_replies_that_they_get_alone(self):
        model = tiny_model()
        prompts = [prompt_tokens(TOKENIZER, EXAMPLES[at]["messages"]) for at in [0, 11, 0, 5]]
        limits = [6, 2, 4, 6]
        alone = [
            model.generate(torch.tensor([it]), max_new_tokens=most, do_sample=False)[0, len(it) :]
            for it, most in zip(prompts, limits, strict=True)
        ]
        self.assertEqual(sample(model, prompts, limits, -1, 0), [it.tolist() for it in alone])


class Training(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def train(self):
        script, config = ROOT / "training/train.py", ROOT / "training/tests/short.toml"
        command = [sys.executable, script, config, "--out", self.folder, "--palimpsest", PROGRAM]
        return subprocess.check_output(command, encoding="utf-8")

    def assert_merged_file_gives_the_outputs_of(self, adapter):
        merged = self.folder / "merged.gguf"
        subprocess.check_call([MERGER, "merge", BASE_FILE, adapter, merged])
        load = AutoModelForCausalLM.from_pretrained
        found, _ = reply_log_chances(load(self.folder, gguf_file=merged.name, dtype=torch.float32))

        model, tensors = load(BASE, dtype=torch.float32), load_file(adapter)
        untrained, _ = reply_log_chances(model)
        downs = {it.removeprefix("base_model.model."): tensors[it] for it in tensors if "_A" in it}
        rank = len(next(iter(downs.values())))
        names = [name.removesuffix(".lora_A.weight") for name in downs]
        model = get_peft_model(model, LoraConfig(r=rank, lora_alpha=rank, target_modules=names))
        set_peft_model_state_dict(model, tensors)
        wanted, _ = reply_log_chances(model.eval())

        def distance(other):
            return (wanted.exp() * (wanted - other)).sum(1).mean().item()

        self.assertLess(distance(found), distance(untrained) / 20)
        self.assertGreater((found.argmax(1) == wanted.argmax(1)).float().mean(), 0.9)

    def test_a_few_steps_lower_the_loss_and_survive_the_merge(self):
        self.train()
        state = json.loads((self.folder / "supervised/trainer_state.json").read_bytes())
        losses = [entry["loss"] for entry in state["log_history"] if "loss" in entry]
        self.assertLess(sum(losses[-3:]), 0.8 * sum(losses[:3]))
        [step] = json.loads((self.folder / "grpo.json").read_bytes())["steps"]
        self.assertEqual(len(step["group"]["samples"]), 2)
        self.assertIn("grpo is finished", self.train())
        self.assert_merged_file_gives_the_outputs_of(self.folder / "grpo.safetensors")

    def test_the_published_adapter_survives_the_merge(self):
        self.assert_merged_file_gives_the_outputs_of(ROOT / "models/notes/adapter.safetensors")
