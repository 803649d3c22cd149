import socket

import httpx
import pytest

from ludoteca.desktop.service import Service
from tests.support.server import eventually

pytestmark = pytest.mark.once


@pytest.fixture
def start(tmp_path):
    services, opened = [], []

    def start_one(ports=(0,)):
        services.append(Service(str(tmp_path / "games.db"), ports, opened.append))
        services[-1].start()
        eventually(lambda: services[-1].stage != "starting")
        return services[-1], opened

    yield start_one
    for service in services:
        service.stop()
    eventually(lambda: {service.stage for service in services} <= {"ended", "failed"})


def test_a_second_start_opens_the_first_and_a_taken_port_is_passed_over(start):
    with socket.create_server(("127.0.0.1", 0)) as other:
        first, opened = start([other.getsockname()[1], 0])
    second, _ = start()
    assert (first.stage, second.stage) == ("running", "ended")
    assert eventually(lambda: opened[1:]) == opened[:1]
    assert opened[0].startswith(f"{first.url}#owner=")
    assert httpx.get(first.url, trust_env=False).status_code == 200


def test_a_damaged_database_is_told_and_can_be_set_aside(start, tmp_path):
    (tmp_path / "games.db").write_bytes(b"damaged" * 1000)
    service, _ = start()
    assert (service.stage, service.problem.code) == ("failed", "bad_database")
    service.start(afresh=True)
    eventually(lambda: service.stage == "running")
    [kept] = tmp_path.glob("games-before-*.db")
    assert kept.read_bytes() == b"damaged" * 1000
