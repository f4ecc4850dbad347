class Refusal(Exception):
    """A move or command that is not allowed. Nothing has changed.

    `reason` names the message `refused-<reason>` in the catalog, and `facts` fill it in.
    """

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
