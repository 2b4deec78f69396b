"""Settings for every test."""

import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so a skip there hides a fault."""
    report = yield
    if report.skipped and os.environ.get("DANDELIONS_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skipped, and DANDELIONS_NO_SKIPS is set: {report.longrepr}"
    return report
