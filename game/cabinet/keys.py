"""The keys of a cabinet's games."""

SUFFIX = "+cabinet"


def cabinet_key(key: str) -> str:
    """Return the key of a game played for a credit, which is saved apart from the desktop's game."""
    return key + SUFFIX


def plain_key(key: str) -> str:
    return key.removesuffix(SUFFIX)


def on_cabinet(key: str) -> bool:
    return key.endswith(SUFFIX)
