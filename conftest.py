"""With COURSE_FORBID_SKIPS set, as it is in CI, a skipped test fails."""

import os

import pytest


def _forbid_skip(report):
    reason = str(report.longrepr)
    # .ci/run leaves the reference data unset only when it is told to.
    excused = "COURSE_REFERENCE_DATA is not set" in reason
    if report.skipped and os.environ.get("COURSE_FORBID_SKIPS") and not excused:
        report.outcome = "failed"
        report.longrepr = f"Skipped, which CI forbids: {reason}"
        vars(report).pop("wasxfail", None)
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))
