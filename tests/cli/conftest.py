"""Settings for the tests of the commands."""

import pytest


@pytest.fixture(autouse=True)
def _in_a_fresh_folder(tmp_path, monkeypatch):
    """Commands read and save files in the current folder."""
    monkeypatch.chdir(tmp_path)
