"""What a platform's check tells `doctor`, short of a fault."""


class Caution(str):
    """All works, but the host should look at this."""
