"""Seeded random numbers that are the same on every machine and in every release.

They are SplitMix64 (Steele, Lea and Flood, 2014): number `n` of a stream is a hash of the stream's key
and `n`. So any number can be had without those before it, and there is no global state.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, TypeVar
from unicodedata import normalize

import numpy as np

from spanmaze.base.arrays import Weights, Words
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.kernels.compile import helper, i64

MAX_SEED = 2**53 - 1  # the largest whole number that JavaScript holds exactly
_SERIES = 2**60  # the label of the stream that gives a series its seeds

Bits = TypeVar("Bits", np.uint64, Words)

# Numba turns uint64 mixed with a signed number into a float, so every constant here is a uint64.
_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST = np.uint64(0xBF58476D1CE4E5B9)
_SECOND = np.uint64(0x94D049BB133111EB)


def choose_seed(seed: int | str | None) -> int:
    """The seed given, checked, or a fresh one of at most nine digits. Text that is no whole number is hashed.

    >>> choose_seed("7"), choose_seed("Middle Earth")
    (7, 3208926680476327)
    """
    if seed is None:
        return int.from_bytes(os.urandom(8)) % 10**9
    return whole_number("seed", _number_of(seed) if isinstance(seed, str) else seed, 0, MAX_SEED)


def _number_of(text: str) -> int:
    """The top 53 bits of SHA-256. An accent counts the same whether it is typed with its letter or after it."""
    from hashlib import sha256

    if not text.strip():
        raise SpanmazeError("the seed is empty. Give a whole number or a name.", code="seed.empty")
    with suppress(ValueError):
        return int(text)
    return int.from_bytes(sha256(normalize("NFC", text).encode(errors="surrogateescape")).digest()[:8]) >> 11


def seeds_from(seed: int, count: int) -> list[int]:
    """The seeds of a series of mazes. A longer series begins with the same ones, and another seed's shares none."""
    seeds: list[int] = (number(branch(key_of(seed), _SERIES), np.arange(count)) >> np.uint64(11)).tolist()
    return seeds


@helper
def mix(bits: Bits) -> Bits:
    """Scramble 64 bits, one to one: each bit going in flips about half of those coming out."""
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND
    return bits ^ (bits >> np.uint64(31))


@helper
def number(key: Any, index: Any) -> Any:
    """Number `index` of the stream `key`: 64 random bits. Either may be an array."""
    return mix(key + np.uint64(index) * _STEP)


def key_of(seed: Any) -> Any:
    """The key of a seed's stream; `seed` may be an array. Unmixed, related seeds would give shifted copies."""
    if isinstance(seed, np.ndarray):
        return mix(seed.astype(np.uint64) + _STEP)
    bits = (int(seed) + int(_STEP)) % 2**64  # `mix` on Python's own numbers, which are quicker for just one
    for shift, factor in (30, _FIRST), (27, _SECOND):
        bits = (bits ^ (bits >> shift)) * int(factor) % 2**64
    return np.uint64(bits ^ (bits >> 31))


def branch(key: Bits, label: int) -> Bits:
    """The key of another stream that comes from `key`, unrelated to it and to those with other labels."""
    with np.errstate(over="ignore"):
        mixed: Bits = mix(key ^ key_of(label))
    return mixed


@helper
def weight(key: Any, wall: Any) -> Any:
    """The 32-bit random weight of a wall, or of an array of walls. Ties go to the lower id."""
    return np.uint32(number(key, wall) >> np.uint64(32))


def weights(key: np.uint64, count: int) -> Weights:
    """The weights of walls 0 to `count` - 1."""
    return np.asarray(weight(key, np.arange(count, dtype=np.uint64)))


@helper
def pick(key: np.uint64, index: int, limit: int) -> int:
    """Number `index` of the stream, scaled to a whole number below `limit` (at most 2^32).

    This is the top of the 96-bit product of the two, so no outcome is off by more than 2^-64.
    """
    bits, size, half = number(key, index), np.uint64(limit), np.uint64(32)
    low_product = (bits & np.uint64(0xFFFFFFFF)) * size
    return i64(((bits >> half) * size + (low_product >> half)) >> half)


def stream(key: np.uint64) -> Iterator[int]:
    """The numbers of the stream `key` as Python's own, made in batches. `number * limit >> 64` is what `pick` gives."""

    def batches() -> Iterator[list[int]]:
        made = 0
        while True:
            stop = made + min(made + 256, 1 << 14)
            yield number(key, np.arange(made, stop, dtype=np.uint64)).tolist()
            made = stop

    return chain.from_iterable(batches())
