import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from spanmaze.kernels.randomness import key_of, number, pick, weights


def test_the_stream_is_splitmix64():
    published = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]  # from the state 0
    assert number(np.uint64(0), np.arange(1, 4)).tolist() == published


@given(st.integers(0, 2**53 - 1), st.integers(0, 2**40), st.integers(1, 2**32))
def test_pick_is_the_top_of_the_exact_product(seed, index, limit):
    with np.errstate(over="ignore"):
        assert pick(key_of(seed), index, limit) == int(number(key_of(seed), index)) * limit >> 64


def test_neighbouring_seeds_share_no_weights_at_any_shift():
    assert len(np.intersect1d(weights(key_of(7), 5000), weights(key_of(8), 5000))) == 0


def test_one_seed_has_the_key_that_it_has_in_an_array():
    seeds = [0, 1, 7, 2**53 - 1, 2**62 + 1]
    assert [key_of(seed) for seed in seeds] == key_of(np.array(seeds)).tolist()
