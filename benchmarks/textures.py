"""The table of docs/textures.md: `python -m benchmarks.textures`."""

import numpy as np

from spanmaze import Square, generate

if __name__ == "__main__":
    print("| Algorithm | Dead ends | Junctions | Solution, in moves | Difficulty |\n|---|---|---|---|---|")
    for name in ("kruskal", "prim", "wilson", "backtracker"):
        large = generate(Square(2000, 2000), name, 1).inspect()
        small = [generate(Square(30, 30), name, seed).inspect() for seed in range(1000)]
        moves, score = np.median([(report.solution_moves, report.difficulty) for report in small], axis=0)
        shares = f"{large.dead_ends / large.cells:.2%} | {large.junctions / large.cells:.2%}"
        print(f"| `{name}` | {shares} | {moves:.0f} | {score:.0f} |")
