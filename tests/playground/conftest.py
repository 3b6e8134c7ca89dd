from functools import cache

import httpx
import pytest


@cache
def _measurement(server):
    return httpx.get(f"{server}api/lab", timeout=120, trust_env=False).raise_for_status().json()


@pytest.fixture
def measured_lab(page, server):
    """The lab gets figures that the server has measured once, since that takes seconds."""
    figures = _measurement(server)
    page.route("**/api/lab?*", lambda route: route.fulfill(json=figures))
