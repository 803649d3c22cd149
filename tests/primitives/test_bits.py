import pickle
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from ludoteca.primitives import bits
from ludoteca.primitives.rng import Rng


@given(st.sets(st.integers(0, 59), min_size=1))
def test_a_set_of_points_gives_back_its_members(points):
    mask = sum(1 << point for point in points)
    assert bits.members(mask) == sorted(points)
    assert (bits.lowest(mask), bits.count(mask)) == (min(points), len(points))
    assert [bits.nth_member(mask, index) for index in range(len(points))] == sorted(points)


def test_the_generator_is_even():
    rng = Rng(1)
    pairs = Counter((rng.below(6), rng.below(6)) for _ in range(18_000))
    chi_square = sum((seen - 500) ** 2 / 500 for seen in pairs.values())
    assert len(pairs) == 36
    assert chi_square < 66.6  # The 0.1% point, for 35 degrees of freedom.


def test_near_and_huge_seeds_start_apart():
    seeds = [*range(-50, 50), 2**32, 2**64, 2**64 + 1, 10**40]
    assert len({Rng(seed).roll() for seed in seeds}) == len(seeds)


def test_a_pickled_generator_goes_on_where_it_was():
    rng = Rng(5)
    rng.roll()
    assert pickle.loads(pickle.dumps(rng)).roll() == rng.roll()
