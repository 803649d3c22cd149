import httpx
import pytest

from ludoteca.web.hosting.addresses import Address, likelihood, own_addresses
from tests.support.server import Server

LAN = ["--no-browser", "--lan"]


@pytest.mark.parametrize(("encoding", "ink"), [("utf-8", "\N{FULL BLOCK}"), ("cp1252", "##")])
@pytest.mark.slow
def test_it_prints_the_address_a_qr_code_and_the_usual_causes(tmp_path, encoding, ink):
    flags = [*LAN, "--public-url", "http://class.test"]
    with Server(tmp_path / "a.db", flags=flags, PYTHONIOENCODING=encoding) as server:
        for words in (
            "On the phones, open http://class.test",
            ink,
            "firewall",
            "isolation",
            "Mobile",
        ):
            assert words in server.greeting


@pytest.mark.slow
def test_it_knows_when_another_device_has_come_and_tells_it_nothing_of_its_networks(tmp_path):
    with Server(tmp_path / "a.db", flags=LAN) as server:
        reach = server.http.get("/ui/addresses").json()
        assert reach["unvisited"]
        assert reach["choices"] == [
            [f"http://{ip}:{server.port}", name] for ip, name in own_addresses()
        ]
        phone = httpx.Client(
            transport=httpx.HTTPTransport(local_address="127.0.0.2"), trust_env=False
        )
        assert phone.get(f"http://127.0.0.3:{server.port}/ui/addresses").json()["choices"] == []
        assert not server.http.get("/ui/addresses").json()["unvisited"]
        assert "A phone has connected" in server.process.stdout.readline()
        assert server.http.get("/", headers={"Host": "rebound.example"}).status_code == 403


def test_a_real_wifi_comes_before_virtual_networks():
    found = [
        Address("192.168.56.1", "VirtualBox"),
        Address("10.0.0.5", "eth0"),
        Address("192.168.0.9", "Wi-Fi"),
    ]
    assert [address.adapter for address in sorted(found, key=likelihood)] == [
        "Wi-Fi",
        "eth0",
        "VirtualBox",
    ]


def test_behind_a_proxy_the_public_address_is_admitted(tmp_path):
    with Server(
        tmp_path / "a.db", flags=["--no-browser", "--public-url", "https://Games.test/"]
    ) as server:
        for host in ("games.test", f"127.0.0.1:{server.port}"):
            headers = {"Host": host, "Origin": "https://games.test"}
            assert server.http.post("/api/rooms", headers=headers).status_code == 201
