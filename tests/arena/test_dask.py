import os
import signal

from distributed import Client, LocalCluster

from ludoteca import arena, load
from tests.support.external_bots import NAME

GAME, PLAYERS = load("ultimate"), ["hard", "mcts", NAME + "first"]
TERMS = {"games": 12, "iterations": 100, "seed": 3}


def test_one_process_many_and_a_cluster_that_loses_a_worker_give_the_same_results():
    alone = arena.run(GAME, PLAYERS, processes=1, **TERMS)
    assert arena.run(GAME, PLAYERS, processes=2, **TERMS) == alone
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as c:
        living = list(c.run(os.getpid).values())

        def kill_midway(played, total):
            if played == total // 4:
                os.kill(living.pop(), signal.SIGKILL)

        address = cluster.scheduler_address
        assert arena.run(GAME, PLAYERS, scheduler=address, progress=kill_midway, **TERMS) == alone
    assert len(living) == 1
