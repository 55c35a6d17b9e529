"""Samples replies. The rollouts of a group often have one prompt, which is then read only once."""

from typing import Any

import torch

from .packing import shared_start


class Batch:
    """Texts that grow together, with what the model has read of them."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self.cache: Any = None
        self.mask = torch.zeros(1, 0, dtype=torch.long, device=model.device)

    def keep(self, rows: list[int]) -> None:
        """A row may be named more than once."""
        self.mask = self.mask[rows]
        if self.cache is not None:
            self.cache.batch_select_indices(torch.tensor(rows, device=self.mask.device))

    def read(self, additions: list[list[int]]) -> torch.Tensor:
        """Gives each row's logits for its next token."""
        width = max(map(len, additions))
        tokens = self.mask.new_tensor([[0] * (width - len(it)) + it for it in additions])
        real = self.mask.new_tensor([[0] * (width - len(it)) + [1] * len(it) for it in additions])
        self.mask = torch.cat([self.mask, real], dim=1)
        output = self.model(
            input_ids=tokens,
            attention_mask=self.mask,
            position_ids=(self.mask.cumsum(1) - 1).clamp(min=0)[:, -width:],
            cache=self.cache,
            use_cache=True,
            logits_to_keep=torch.tensor([width - 1]),
        )
        self.cache = output.cache
        logits: torch.Tensor = output.logits[:, 0].float()
        return logits


@torch.no_grad()
def sample(
    model: Any, prompts: list[list[int]], limits: list[int], end: int, temperature: float
) -> list[list[int]]:
    """A reply includes its `end` token, unless it reached its limit. At temperature 0 it is greedy."""
    distinct = [list(prompt) for prompt in dict.fromkeys(map(tuple, prompts))]
    batch, start = Batch(model), shared_start(distinct)
    if start:
        batch.read([distinct[0][:start]])
    batch.keep([0] * len(distinct))
    rows = [distinct.index(prompt) for prompt in prompts]
    logits = batch.read([prompt[start:] for prompt in distinct])[rows]
    batch.keep(rows)
    replies: list[list[int]] = [[] for _ in prompts]
    running = list(range(len(prompts)))
    while True:
        chosen = (
            (logits / temperature).softmax(1).multinomial(1) if temperature else logits.argmax(1)
        )
        for at, token in zip(running, chosen.flatten().tolist(), strict=True):
            replies[at].append(token)
        going = [at for at in running if replies[at][-1] != end and len(replies[at]) < limits[at]]
        if not going:
            return replies
        if going != running:
            batch.keep([running.index(at) for at in going])
        running = going
        logits = batch.read([replies[at][-1:] for at in running])
