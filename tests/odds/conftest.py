import json
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def reference():
    def read(name):
        text = (Path(__file__).parent.parent / "reference" / name).read_text()
        return [json.loads(line) for line in text.splitlines()] if name.endswith("l") else json.loads(text)

    return read
