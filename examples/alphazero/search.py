"""A tree search that a network guides, in many games at once so that the network sees batches."""

import numpy as np

import ludoteca

EXPLORATION = 1.5
NOISE = 0.25


def look_at(states, judge):
    """Each action's prior, each state's value for seat 0, and 1 or -1 for the seat to act."""
    masks = np.zeros((len(states), states[0].game.num_actions), bool)
    for mask, state in zip(masks, states, strict=True):
        mask[state.legal_actions()] = True
    priors, values = judge(
        np.array([state.tensor(max(state.player, 0)) for state in states]), masks
    )
    signs = np.array([-1 if state.player == 1 else 1 for state in states])
    values = values * signs
    for row, state in enumerate(states):
        if state.player == ludoteca.OVER:
            values[row] = state.outcome().returns[0]
    return np.where(masks, priors + 1e-6, 0), values, signs


class Trees:
    """One for each game. The arrays go by node, game and action; simulation `n` makes node `n`."""

    def __init__(self, states, judge, simulations):
        shape = (simulations + 1, len(states), states[0].game.num_actions)
        self.judge, self.rows, self.states = judge, np.arange(len(states)), [states]
        self.priors, self.visits, self.totals = np.zeros((3, *shape), np.float32)
        self.children = np.zeros(shape, int)
        self.values, self.signs = np.zeros((2, *shape[:2]), np.float32)
        self.priors[0], self.values[0], self.signs[0] = look_at(states, judge)

    def add_noise(self, rng):
        noise = rng.gamma(0.5, size=self.priors[0].shape) * (self.priors[0] > 0)
        self.priors[0] += NOISE * (noise / noise.sum(axis=1, keepdims=True) - self.priors[0])

    def most_promising(self, at):
        """An action that has not been tried is taken to be as good as its node."""
        priors, visits = self.priors[at], self.visits[at] + 1
        means = (self.values[at][:, None] + self.totals[at]) / visits * self.signs[at][:, None]
        doubts = priors * np.sqrt(self.visits[at].sum(axis=1, keepdims=True) + 1) / visits
        return np.where(priors > 0, means + EXPLORATION * doubts, -np.inf).argmax(axis=1)

    def simulate(self):
        parents, actions = np.zeros((2, len(self.rows)), int)
        path, rows, nodes = [], self.rows, parents.copy()
        while len(rows):
            parents[rows], actions[rows] = nodes, self.most_promising((nodes, rows))
            path.append((nodes, rows, actions[rows]))
            below = self.children[path[-1]]
            rows, nodes = rows[below > 0], below[below > 0]
        new = len(self.states)
        leaves = [self.states[parent][row].copy() for row, parent in enumerate(parents.tolist())]
        for leaf, action in zip(leaves, actions.tolist(), strict=True):
            leaf.play(action)
        self.states.append(leaves)
        self.priors[new], self.values[new], self.signs[new] = look_at(leaves, self.judge)
        # The end of a game is never linked, so no later simulation goes below it.
        self.children[parents, self.rows, actions] = new * self.priors[new].any(axis=1)
        for nodes, rows, taken in path:
            self.visits[nodes, rows, taken] += 1
            self.totals[nodes, rows, taken] += self.values[new, rows]


def search(states, judge, simulations, rng=None):
    """Each action's share of the visits. With `rng`, noise at the roots makes it try new ones.

    `judge(observations, masks)` gives priors, and values for the seats to act.
    """
    trees = Trees(states, judge, simulations)
    if rng:
        trees.add_noise(rng)
    for _ in range(simulations):
        trees.simulate()
    return trees.visits[0] / simulations
