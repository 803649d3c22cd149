"""How an outside bot loses without being beaten."""


class Forfeit(Exception):
    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(reason, detail)
        self.reason = reason
        """`crash`, `stall` or `illegal`."""
        self.detail = detail
