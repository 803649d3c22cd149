"""OpenSpiel's own DQN learns one hand of Truco Mineiro, by playing against `easy`.

Needs the `openspiel` extra, PyTorch and dm-tree. Run it with `python examples/truco_dqn.py`.
"""

import time

import pyspiel
import torch
from open_spiel.python import rl_environment
from open_spiel.python.pytorch.dqn import DQN

import ludoteca
from ludoteca.adapters import openspiel

GAME = "ludoteca_truco(players=2,mineiro=True,single_hand=True,hiding=False)"
SEED = 1
STAGES = 6
HANDS_IN_A_STAGE = 10_000
TEST_HANDS = 4000


def play(env, agent, opponent, is_test):
    """The agent's points in one hand."""
    step = env.reset()
    while not step.last():
        if step.current_player() == agent.player_id:
            action = agent.step(step, is_evaluation=is_test).action
        else:
            action = opponent.choose(env.get_state.game_state)
        step = env.step([action])
    agent.step(step, is_evaluation=is_test)
    return step.rewards[agent.player_id]


def mean_points(env, agents, level, hands, is_test):
    """Each seat has its own agent, and they take turns."""
    opponent = ludoteca.bot(level, seed=SEED)
    return sum(play(env, agents[hand % 2], opponent, is_test) for hand in range(hands)) / hands


def main():
    torch.set_num_threads(1)
    openspiel.register()
    env = rl_environment.Environment(pyspiel.load_game(GAME))
    env.seed(SEED)
    agents = [
        DQN(
            seat,
            env.observation_spec()["info_state"][0],
            env.action_spec()["num_actions"],
            hidden_layers_sizes=[64],
            replay_buffer_capacity=50_000,
            learning_rate=0.001,
            update_target_network_every=250,
            epsilon_decay_duration=20_000,
            optimizer_str="adam",
            seed=SEED,
        )
        for seat in range(2)
    ]
    print("seconds   hands  against random  against easy")
    for stage in range(STAGES + 1):
        if stage:
            mean_points(env, agents, "easy", HANDS_IN_A_STAGE, False)
        points = [mean_points(env, agents, level, TEST_HANDS, True) for level in ("random", "easy")]
        hands = stage * HANDS_IN_A_STAGE
        print(
            f"{time.process_time():7.0f} {hands:7,} {points[0]:+15.2f} {points[1]:+13.2f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
