"""`alife play`: the window."""


def play() -> None:
    """Open a world in the window."""
    raise NotImplementedError
