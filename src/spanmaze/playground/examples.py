"""The maze that each lesson opens with. It stands here so that a static site can work it out beforehand."""

EXAMPLES = {
    "unchecked": {"size": "7x5", "algorithm": "kruskal", "seed": "142"},
    "one-route": {"size": "7x5", "algorithm": "kruskal", "seed": "142"},
    "connected": {"size": "7x5", "algorithm": "kruskal", "seed": "1"},
    "cut-rule": {"size": "5x4", "algorithm": "prim-weighted", "seed": "1"},
    "union-find": {"size": "4x4", "algorithm": "kruskal", "seed": "4"},
}
