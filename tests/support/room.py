"""A client for a teacher's room."""

import csv
import io
import re

from ludoteca import lab
from tests.support.server import TableClient


class RoomClient:
    def __init__(self, server):
        self.server = server
        opened = server.http.post("/api/rooms").json()
        self.id, self.code, self.token = opened["id"], opened["code"], opened["token"]

    def ask(self, method, path="", token=None, **body):
        """As the teacher, unless another token is given."""
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return self.server.http.request(
            method, f"/api/rooms/{self.id}{path}", headers=headers, json=body or None
        )

    def do(self, method, path="", token=None, **body):
        response = self.ask(method, path, token, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def work(self, token, method, path="", task=1, **body):
        """As a pupil's page does."""
        return self.server.http.request(
            method,
            f"/ui/rooms/{self.id}/tasks/{task}{path}",
            headers={"Authorization": f"Bearer {token}"},
            json=body or None,
        )

    def admit(self, *nicknames):
        return [self.do("POST", "/join", nickname=nickname)["token"] for nickname in nicknames]

    def start(self, game="oware", **more):
        return self.do("POST", "/start-round", game=game, **more)

    def table_of(self, token):
        return TableClient(self.server, self.do("GET", token=token)["table"], token)

    def points(self):
        return {line["nickname"]: line["points"] for line in self.do("GET")["pupils"]}


def sheet_answers(room, token):
    """As a pupil would find them, from the memory on the page."""
    cells = re.findall(r"M\[\d+\] = (-?\d+)", room.work(token, "GET", "/sheet").text)
    matrix = lab.solve(cells).matrix
    cards = ((r, c, card) for r, row in enumerate(matrix, 1) for c, card in enumerate(row, 1))
    return {f"r{row}{column}": str(card) for row, column, card in cards if card}


def marks(room):
    return list(csv.reader(io.StringIO(room.ask("GET", "/marks").content.decode("utf-8-sig"))))[1:]
