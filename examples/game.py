"""Walk from the green tile to the blue one with the arrow keys. Needs pygame: pip install pygame-ce"""

import pygame

import spanmaze

TILE = 24  # pixels
MOVES = {pygame.K_UP: (-1, 0), pygame.K_DOWN: (1, 0), pygame.K_LEFT: (0, -1), pygame.K_RIGHT: (0, 1)}

maze = spanmaze.generate(spanmaze.Square(16, 10), seed="Moria", rooms=3, closed=True, endpoints="farthest")
tiles, player = maze.to_tiles(), maze.start
screen = pygame.display.set_mode((tiles.shape[1] * TILE, tiles.shape[0] * TILE))


def paint(tile, color):
    pygame.draw.rect(screen, color, (tile[1] * TILE, tile[0] * TILE, TILE, TILE))


while player not in maze.goals:
    screen.fill("wheat")
    for wall in zip(*tiles.nonzero(), strict=True):
        paint(wall, "slategray")
    paint(maze.tile_of(maze.goals[0]), "royalblue")
    paint(maze.tile_of(player), "seagreen")
    pygame.display.flip()

    event = pygame.event.wait()
    if event.type == pygame.QUIT:
        raise SystemExit
    if event.type == pygame.MOUSEBUTTONDOWN:  # a click on the next cell is a move too
        target = maze.cell_of((event.pos[1] // TILE, event.pos[0] // TILE))
    elif event.type == pygame.KEYDOWN and event.key in MOVES:
        target = player[0] + MOVES[event.key][0], player[1] + MOVES[event.key][1]
    else:
        continue
    if target and maze.is_open(player, target):
        player = target
print("You found the way out.")
