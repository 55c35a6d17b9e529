"""Packs examples into rows, so that a prompt's start is read once for all that share it.

A row is a forest. Each trunk is a shared start, and each branch is the rest of one example, which
attends only to itself and its trunk. So every example is trained in exactly its own context.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

import torch
from transformers import PreTrainedTokenizerBase

TRUNK = 0
# How many of the latest rows are tried, before a new one is begun.
OPEN_ROWS = 24

Example = dict[str, Any]


@dataclass
class Branch:
    tokens: list[int]
    # The token that should come next after each, and how much that counts.
    targets: list[int]
    weights: list[float]


@dataclass
class Row:
    tokens: list[int] = field(default_factory=list)
    targets: list[int] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    trees: list[int] = field(default_factory=list)
    branches: list[int] = field(default_factory=list)

    def plant(self, trunk: list[int], branches: list[Branch]) -> None:
        tree = len(self.tokens)
        for number, branch in enumerate([Branch(trunk, trunk, [0.0] * len(trunk)), *branches]):
            start, length = 0 if number == TRUNK else len(trunk), len(branch.tokens)
            self.tokens += branch.tokens
            self.targets += branch.targets
            self.weights += branch.weights
            self.positions += range(start, start + length)
            self.trees += [tree] * length
            self.branches += [number] * length


def prompt_tokens(tokenizer: PreTrainedTokenizerBase, messages: list[dict[str, str]]) -> list[int]:
    text = tokenizer.apply_chat_template(messages, add_generation_prompt=True, tokenize=False)
    return list(tokenizer.encode(str(text), add_special_tokens=False))


def shared_start(sequences: list[list[int]]) -> int:
    """It leaves each a token of its own, from which its reply is predicted."""
    columns = zip(*(sequence[:-1] for sequence in sequences), strict=False)
    differing = (at for at, column in enumerate(columns) if len(set(column)) > 1)
    return next(differing, min(map(len, sequences)) - 1)


def branch_of(example: Example, prompt: list[int], tokenizer: PreTrainedTokenizerBase) -> Branch:
    reply = tokenizer(example["reply"], add_special_tokens=False, return_offsets_mapping=True)
    places = ((example["reply"].find(text), len(text)) for text in example.get("loose", []))
    loose = {at for start, length in places if start >= 0 for at in range(start, start + length)}
    loose_weight = example.get("loose_weight", 1.0)
    weights = [loose_weight if start in loose else 1.0 for start, _ in reply["offset_mapping"]]
    tokens = prompt + reply["input_ids"]
    targets = [*tokens[1:], tokenizer.eos_token_id]
    return Branch(tokens, targets, [0.0] * (len(prompt) - 1) + weights + [1.0])


def trees(
    examples: Iterable[Example], tokenizer: PreTrainedTokenizerBase, size: int
) -> Iterator[tuple[list[int], list[Branch]]]:
    for _, neighbours in groupby(examples, lambda example: example["messages"][:-1]):
        group = list(neighbours)
        prompts = [prompt_tokens(tokenizer, example["messages"]) for example in group]
        start = shared_start(prompts)
        branches: list[Branch] = []
        for prompt, example in zip(prompts, group, strict=True):
            branch = branch_of(example, prompt[start:], tokenizer)
            if start + len(branch.tokens) > size:
                raise ValueError(f"an example needs row_tokens = {start + len(branch.tokens)}")
            if start + sum(len(it.tokens) for it in [*branches, branch]) > size:
                yield prompts[0][:start], branches
                branches = []
            branches.append(branch)
        yield prompts[0][:start], branches


def pack(examples: Iterable[Example], tokenizer: PreTrainedTokenizerBase, size: int) -> list[Row]:
    """Every row has `size` tokens, so that a compiled model meets only one shape."""
    rows: list[Row] = []
    for trunk, branches in trees(examples, tokenizer, size):
        needed = len(trunk) + sum(len(branch.tokens) for branch in branches)
        roomy = [row for row in rows[-OPEN_ROWS:] if len(row.tokens) + needed <= size]
        if not roomy:
            rows.append(Row())
        max(roomy or rows[-1:], key=lambda row: len(row.tokens)).plant(trunk, branches)
    for row in rows:
        row.plant([0] * (size - len(row.tokens)), [])
    return rows


def collate(rows: list[dict[str, list[float]]]) -> dict[str, torch.Tensor]:
    column = {name: torch.tensor([row[name] for row in rows]) for name in rows[0]}
    tree, branch = column["trees"][:, None], column["branches"][:, None]
    on_the_path = (branch == branch.mT) | (branch == TRUNK)
    return {
        "input_ids": column["tokens"],
        "position_ids": column["positions"],
        "sees": ((tree == tree.mT) & on_the_path).tril()[:, None],
        "targets": column["targets"],
        "weights": column["weights"],
    }
