import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from spanmaze import Square, generate


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server, timeout=120, trust_env=False) as client:
        yield client


@pytest.mark.parametrize(
    "query, cause",
    [
        ("size=151&seed=1", "150"),
        ("size=999999999x999999999&seed=1", "150"),
        ("shape=circle&size=90&seed=1", "89 rings"),
        ("size=5x1&seed=1&difficulty=hard", "too alike"),
        ("size=big&seed=1", "not a size"),
        ("size=5&seed=-1", "seed"),
        ("size=5&seed=9007199254740992", "whole number"),
        ("size=5&seed=1&algorithm=eller", "kruskal"),
        ("size=5&seed=1" + "&algorithm=prim" * 5, "side by side"),
        ("size=5&seed=1&rooms=9", "Ask for fewer"),
        ("size=5&seed=1&loops=nan", "from 0 to 1"),
        ("size=5&seed=1&corridor=wide", "a number"),
        ("size=5&seed=1&start=7,7", "off the"),
    ],
)
@pytest.mark.parametrize("endpoint", ["replay", "game", "download"])
def test_a_bad_request_gets_a_sentence(client, endpoint, query, cause):
    reply = client.get(f"/api/{endpoint}?{query}")
    assert reply.status_code == 400 and cause in reply.json()["error"]


@pytest.mark.parametrize("host, status", [("localhost:1", 200), ("example.com", 400), ("localhost.example.com", 400)])
def test_only_its_own_host_names_are_answered(client, host, status):
    assert client.get("/", headers={"Host": host}).status_code == status


def test_another_site_cannot_start_work(client):
    assert client.get("/api/lab", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403


@pytest.mark.parametrize("format", ["text", "blocks", "svg", "png", "pdf", "html", "json"])
def test_a_download_is_what_the_library_renders(client, format):
    reply = client.get(f"/api/download?size=7x5&seed=3&algorithm=prim&solution=1&format={format}")
    assert reply.content == generate(Square(7, 5), "prim", 3).render(format, solution=True)


def test_twenty_learners_each_get_their_own_maze(client):
    with ThreadPoolExecutor(20) as pool:
        replies = list(pool.map(lambda seed: client.get(f"/api/game?size=30&seed={seed}"), range(20)))
    for seed, reply in enumerate(replies):
        assert reply.json()["open"] == generate(Square(30, 30), seed=seed).passages.tolist()


def test_a_busy_port_is_named(refused):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "is busy" in refused("serve", "--port", busy.getsockname()[1], "--no-browser")
