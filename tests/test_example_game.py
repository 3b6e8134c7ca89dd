"""Play the example game with no window."""

import runpy
from itertools import pairwise
from pathlib import Path

import pygame

import spanmaze

GAME = Path(__file__).parent.parent / "examples/game.py"
KEYS = {(-1, 0): pygame.K_UP, (1, 0): pygame.K_DOWN, (0, -1): pygame.K_LEFT, (0, 1): pygame.K_RIGHT}


def test_keys_and_clicks_lead_to_the_goal_and_walls_stop_them(monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    maze = spanmaze.generate(spanmaze.Square(16, 10), seed="Moria", rooms=3, closed=True, endpoints="farthest")
    graph, events = maze.to_networkx(), []
    for move, (here, there) in enumerate(pairwise(maze.solve())):
        blocked = [key for (y, x), key in KEYS.items() if not graph.has_edge(here, (here[0] + y, here[1] + x))]
        events += [pygame.event.Event(pygame.KEYDOWN, key=key) for key in blocked]
        events.append(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(5, 5)))
        click = pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(48 * there[1] + 30, 48 * there[0] + 30))
        press = pygame.event.Event(pygame.KEYDOWN, key=KEYS[there[0] - here[0], there[1] - here[1]])
        events.append(click if move % 2 else press)
    waiting = iter(events)
    monkeypatch.setattr(pygame.event, "wait", lambda: next(waiting))
    runpy.run_path(str(GAME))
    pygame.quit()
    assert capsys.readouterr().out == "You found the way out.\n" and next(waiting, None) is None
