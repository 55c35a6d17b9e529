"""Plays whole episodes."""

from dataclasses import dataclass, field
from typing import Any

from .engine import Environment, Json
from .packing import prompt_tokens
from .sampling import sample


@dataclass
class Turn:
    messages: list[dict[str, str]]
    prompt: list[int]
    completion: list[int]
    reply: str


@dataclass
class Rollout:
    turns: list[Turn] = field(default_factory=list)
    # The reply to `reward`.
    result: Json = field(default_factory=dict)

    @property
    def tokens(self) -> int:
        return sum(len(turn.prompt) + len(turn.completion) for turn in self.turns)


@dataclass
class Player:
    model: Any
    tokenizer: Any
    environment: Environment

    def play(self, resets: list[Json], temperature: float) -> list[Rollout]:
        ask = self.environment.ask
        rollouts = [Rollout() for _ in resets]
        seen = {at: ask("reset", id=at, **reset) for at, reset in enumerate(resets)}
        while running := {at: it for at, it in seen.items() if it["phase"] != "done"}:
            prompts = [prompt_tokens(self.tokenizer, it["messages"]) for it in running.values()]
            limits = [it["max_tokens"] for it in running.values()]
            end = self.tokenizer.eos_token_id
            completions = sample(self.model, prompts, limits, end, temperature)
            for at, prompt, completion in zip(running, prompts, completions, strict=True):
                reply = self.tokenizer.decode(completion, skip_special_tokens=True)
                rollouts[at].turns.append(Turn(seen[at]["messages"], prompt, completion, reply))
                seen[at] = ask("step", id=at, reply=reply)
        for at, rollout in enumerate(rollouts):
            rollout.result = ask("reward", id=at)
        return rollouts
