import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from queue import Queue

import httpx
import pytest
import uvicorn

from spanmaze import Square, generate
from spanmaze.player.data import game_data
from spanmaze.playground.server import serve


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
        ("size=5&seed=-1", "Seed must be"),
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
        assert reply.json()["open"] == game_data(generate(Square(30, 30), seed=seed))["open"]


def test_a_busy_port_is_named(refused):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "is busy" in refused("serve", "--port", busy.getsockname()[1], "--no-browser")


@pytest.mark.parametrize("origin", ["http://example.com", "null", "http://127.0.0.1:1", "own"])
def test_only_its_own_page_may_post(client, server, origin):
    headers = {"Origin": server.rstrip("/") if origin == "own" else origin}
    reply = client.post("/api/inspect", content=generate(Square(3, 3), seed=1).render("json"), headers=headers)
    assert reply.status_code == (200 if origin == "own" else 403)


@contextmanager
def serving(monkeypatch, host):
    """The port of a playground on a thread of this process. It has finished every request when the block ends."""
    started, run = Queue(), uvicorn.Server.run
    monkeypatch.setattr(uvicorn.Server, "run", lambda *both: (started.put(both), run(*both)))
    thread = threading.Thread(target=serve, args=(0, host, False), daemon=True)
    thread.start()
    server, (listener,) = started.get(timeout=60)
    try:
        yield listener.getsockname()[1]
    finally:
        server.should_exit = True
        thread.join()


def test_the_page_may_reach_no_other_host_and_an_old_copy_is_never_used(monkeypatch):
    with serving(monkeypatch, "127.0.0.1") as port:
        for path in ("", "player/web/dom.js", "api/choices"):
            headers = httpx.get(f"http://127.0.0.1:{port}/{path}", trust_env=False).headers
            assert headers["Cache-Control"] == "no-cache" and "default-src 'self'" in headers["Content-Security-Policy"]


def test_a_browser_that_hangs_up_leaves_no_traceback(monkeypatch, capsys):
    with serving(monkeypatch, "127.0.0.1") as port, socket.create_connection(("127.0.0.1", port)) as browser:
        browser.sendall(b"POST /api/inspect HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n")
        browser.sendall(b"Expect: 100-continue\r\n\r\n")
        assert b"100 Continue" in browser.recv(99)
    assert capsys.readouterr().err == ""


def test_every_ipv6_address_takes_in_ipv4_too(monkeypatch):
    if not socket.has_dualstack_ipv6():
        pytest.skip("needs IPv6")
    create = socket.create_server  # the same socket, but bound to IPv4's loopback alone
    monkeypatch.setattr(socket, "create_server", lambda _, **options: create(("::ffff:127.0.0.1", 0), **options))
    with serving(monkeypatch, "::") as port:
        assert httpx.get(f"http://127.0.0.1:{port}/api/choices", trust_env=False).status_code == 200
