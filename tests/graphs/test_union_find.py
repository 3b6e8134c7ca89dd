import numpy as np

from spanmaze.graphs.union_find import find, singletons, union


def test_find_points_the_whole_path_at_the_root():
    sets = singletons(7)
    sets.parent[:] = [1, 2, 3, 4, 5, 5, 0]
    assert find(sets, 0, None) == 5
    assert sets.parent.tolist() == [5, 5, 5, 5, 5, 5, 0]


def test_a_tree_of_rank_r_has_at_least_two_to_the_r_nodes():
    sets = singletons(200)
    for a, b in np.random.default_rng(1).integers(200, size=(150, 2)):
        union(sets, a, b, None)
    roots, sizes = np.unique([find(sets, node, None) for node in range(200)], return_counts=True)
    assert sets.rank.max() >= 2
    assert np.all(sizes >= 2 ** sets.rank[roots].astype(int))
