"""What is learnt from the rollouts of one episode.

Notes replace the history, so a rollout's turns cannot be joined into one text. One turn stands for
each rollout, and is pushed up or down by the reward of the whole episode.
"""

import random
from dataclasses import dataclass
from typing import TypeVar

from .engine import Environment, Json
from .rollouts import Rollout, Turn

Item = TypeVar("Item")


@dataclass
class Group:
    turns: list[Turn]
    rewards: list[float]
    advantages: list[float]
    silent: bool

    def record(self, result: Json) -> Json:
        """`result` is that of any one rollout."""
        samples = zip(self.turns, self.rewards, self.advantages, strict=True)
        return {
            "question": result["question"],
            "gold": result["gold"],
            "silent": self.silent,
            "read": self.turns[0].messages[-1]["content"],
            "samples": [
                {
                    "reply": turn.reply,
                    "reward": reward,
                    "advantage": round(advantage, 4),
                }
                for turn, reward, advantage in samples
            ],
        }


def judge(rollouts: list[Rollout], environment: Environment, dice: random.Random) -> Group:
    rewards = [rollout.result["reward"] for rollout in rollouts]
    has_gates = "updates" in rollouts[0].result
    updates = {"updates": [it.result["updates"] for it in rollouts]} if has_gates else {}
    judged = environment.ask("advantages", rewards=rewards, **updates)
    by_turn = [row if has_gates else [row] for row in judged["advantages"]]
    place = telling_turn(rollouts, by_turn, dice)
    turns = [at_or_last(rollout.turns, place) for rollout in rollouts]
    return Group(turns, rewards, [at_or_last(row, place) for row in by_turn], judged["silent"])


def telling_turn(rollouts: list[Rollout], by_turn: list[list[float]], dice: random.Random) -> int:
    """Rollouts that say the same to the same prompt cancel out, so a turn is drawn by what is left."""

    def weight(place: int) -> float:
        pulls: dict[str, dict[str, list[float]]] = {}
        for rollout, advantages in zip(rollouts, by_turn, strict=True):
            turn = at_or_last(rollout.turns, place)
            replies = pulls.setdefault(str(turn.prompt), {})
            replies.setdefault(turn.reply, []).append(at_or_last(advantages, place))
        contested = [replies for replies in pulls.values() if len(replies) > 1]
        return 1e-6 + sum(sum(pull) ** 2 for replies in contested for pull in replies.values())

    places = range(max(len(rollout.turns) for rollout in rollouts))
    return dice.choices(places, [weight(place) for place in places])[0]


def at_or_last(items: list[Item], place: int) -> Item:
    return items[min(place, len(items) - 1)]
