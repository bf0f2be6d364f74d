"""A small learner: REINFORCE by self-play through PettingZoo, with a table of 106 weights.

python examples/peneech_learner.py [DEALS]       trains, and writes peneech_weights.npy
eldest arena peneech examples.peneech_learner:bot random --deals 1000
eldest serve --bot learner=examples.peneech_learner:bot
"""

import sys

import numpy as np

from eldest import learning, pettingzoo

WEIGHTS = "peneech_weights.npy"
NUMBERS = learning.encoding("peneech")
CARDS = np.arange(52)
RANK, SUIT = CARDS % 13, CARDS // 13


def features(observation: np.ndarray) -> np.ndarray:
    """For each action, its weight's place: by rank, by being a trump, and by how it meets the card led."""
    parts = NUMBERS.parts(observation)
    meets = np.zeros(52, int)
    if parts["table"].any():
        led = parts["table"][1].argmax()
        meets = np.where(SUIT[led] != SUIT, 1, np.where(RANK[led] < RANK, 2, 3))
    cards = (meets * 2 + (parts["trump"].argmax() == SUIT)) * 13 + RANK
    return np.append(cards, [104, 105])  # Keep and redeal have a weight each.


def train(deals: int) -> np.ndarray:
    table, rng, weights = pettingzoo.env("peneech"), np.random.default_rng(1), np.zeros(106)
    for deal in range(deals):
        table.reset(seed=deal)
        gradients = {agent: np.zeros_like(weights) for agent in table.agents}
        for agent in table.agent_iter():
            seen, reward, terminated, truncated, _ = table.last()
            if terminated or truncated:
                weights += 0.004 * reward * gradients[agent]
                table.step(None)
                continue
            legal = np.flatnonzero(seen["action_mask"])
            places = features(seen["observation"])[legal]
            chances = np.exp(weights[places] - weights[places].max())
            chances /= chances.sum()
            choice = rng.choice(len(legal), p=chances)
            gradients[agent][places[choice]] += 1
            np.subtract.at(gradients[agent], places, chances)
            table.step(legal[choice])
    return weights


def bot(seed: int | None = None) -> learning.PolicyBot:
    weights = np.load(WEIGHTS)
    return learning.PolicyBot(lambda seen, mask: np.where(mask, weights[features(seen)], -np.inf).argmax())


if __name__ == "__main__":
    np.save(WEIGHTS, train(int(sys.argv[1]) if sys.argv[1:] else 10_000))
    print(f"Wrote {WEIGHTS}.")
