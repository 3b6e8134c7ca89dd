from pathlib import Path
from runpy import run_path

import pytest


@pytest.fixture(scope="session")
def code():
    """The functions of `right_code.py` and `wrong_code.py`, by name."""
    return {
        name: function
        for file in ("right_code.py", "wrong_code.py")
        for name, function in run_path(str(Path(__file__).with_name(file))).items()
    }
