"""Learn a board game from self-play alone, as AlphaZero does, and test it against `easy`.

Needs NumPy and PyTorch. Run it with `python examples/alphazero/train.py`, or add a game's id.
"""

import sys
import time
from collections import deque

import numpy as np
import torch
from search import search
from torch import nn

import ludoteca
from ludoteca.adapters.vector import VectorEnv

SEED = 1
GAMES = 256
SIMULATIONS = 24
STAGES = 6
SECONDS_IN_A_STAGE = 35
MEMORY = 60_000
BATCH = 256
LESSONS_IN_A_STEP = 4
TEST_GAMES = 200


class Network(nn.Module):
    def __init__(self, inputs, actions, width=128):
        super().__init__()
        self.layers = nn.Sequential(
            nn.BatchNorm1d(inputs),
            *(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, width), nn.ReLU()),
            nn.Linear(width, actions + 1),
        )

    def forward(self, observations, masks):
        """The policy's logarithms, and the values for the seats to act."""
        out = self.layers(observations)
        return out[:, 1:].masked_fill(~masks, -1e4).log_softmax(1), out[:, 0].tanh()

    @torch.inference_mode()
    def judge(self, observations, masks):
        logs, values = self(torch.from_numpy(observations), torch.from_numpy(masks))
        return logs.exp().numpy(), values.numpy()


def self_play(env, network, rng):
    """Play an action in every game, again and again, and give the examples of those that end."""
    step, unfinished = env.reset(), [[] for _ in range(env.count)]
    while True:
        states = [env.game_state(row) for row in range(env.count)]
        policies = search(states, network.judge, SIMULATIONS, rng)
        for row, decisions in enumerate(unfinished):
            decisions.append(
                (step.observations[row], step.masks[row], policies[row], step.players[row])
            )
        # The largest of these is a draw from the squares of the policy.
        step = env.step((policies**2 / rng.exponential(size=policies.shape)).argmax(axis=1))
        examples = []
        for row in np.flatnonzero(step.terminated | step.truncated):
            examples += [(*seen, step.rewards[row, seat]) for *seen, seat in unfinished[row]]
            unfinished[row] = []
        yield examples


def learn(network, optimiser, memory, rng):
    """Move the policy towards what the search found, and the value towards how the game ended."""
    chosen = [memory[place] for place in rng.integers(len(memory), size=BATCH)]
    columns = (torch.from_numpy(np.array(column)) for column in zip(*chosen, strict=True))
    observations, masks, policies, results = columns
    logs, values = network.train()(observations, masks)
    loss = ((values - results) ** 2 - (policies * logs).sum(1)).mean()
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()
    network.eval()


def score(game, network, simulations):
    """Against `easy`, from each seat in turn, with a draw as half."""
    states = [game.new_state() for _ in range(TEST_GAMES)]
    easy = ludoteca.bot("easy", seed=SEED)
    while any(state.player != ludoteca.OVER for state in states):
        for number, state in enumerate(states):
            while state.player == 1 - number % 2:
                state.play(easy.choose(state))
        if ours := [state for state in states if state.player != ludoteca.OVER]:
            for state, policy in zip(ours, search(ours, network.judge, simulations), strict=True):
                state.play(policy.argmax())
    returns = [state.outcome().returns[number % 2] for number, state in enumerate(states)]
    return (np.mean(returns) + 1) / 2


def report(game, network, steps):
    """With one simulation, the search plays the network's first choice."""
    alone, searching = score(game, network, 1), score(game, network, SIMULATIONS)
    print(f"{time.process_time():7.0f} {steps:9,} {alone:13.1%} {searching:11.1%}", flush=True)


def main(game_id="oware"):
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    env, rng = VectorEnv(game_id, GAMES, SEED), np.random.default_rng(SEED)
    if not env.game.is_board_game:
        sys.exit(f"{game_id} has chance or secrets, which this search does not allow for.")
    network = Network(*env.observation_shape, env.game.num_actions).eval()
    optimiser = torch.optim.AdamW(network.parameters(), 2e-3)
    games, memory, steps = self_play(env, network, rng), deque(maxlen=MEMORY), 0
    print("seconds     steps network alone with search")
    report(env.game, network, steps)
    for _ in range(STAGES):
        end = time.process_time() + SECONDS_IN_A_STAGE
        while time.process_time() < end:
            memory += next(games)
            steps += env.count
            for _ in range(LESSONS_IN_A_STEP if len(memory) > 10 * BATCH else 0):
                learn(network, optimiser, memory, rng)
        report(env.game, network, steps)


if __name__ == "__main__":
    main(*sys.argv[1:])
