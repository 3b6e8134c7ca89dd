"""Print the table: `make bench`, or `make bench ARGS="speed memory"` for some of it."""

import sys

from benchmarks import commands, datasets, mazes, networks, peers, pictures, release, store, vectors

PARTS = {
    part.__name__: part
    for part in (
        release.release,
        commands.commands,
        mazes.speed,
        mazes.growth,
        mazes.threads,
        mazes.solving,
        mazes.memory,
        vectors.vectors,
        peers.peers,
        networks.graph,
        networks.graph_file,
        pictures.pictures,
        datasets.datasets,
    )
}

print("| Measure | Figures | Result |\n|---|---|---|")
for name in sys.argv[1:] or PARTS:
    for row in (PARTS | {"store": store.store})[name]():
        print(row, flush=True)
