import pytest
from hypothesis import given
from hypothesis import strategies as st
from jit import kernels
from jit.kernels import Buffers, Settings, Way

from cardwar.lab import jit
from cardwar.lab.jit import compiler

GEARS = {"interpreted": jit.INTERPRETED, "compiled": jit.COMPILED, "specialised": jit.SPECIALISED}
every_gear = pytest.mark.parametrize("gear", GEARS.values(), ids=GEARS)


def score(gear, settings, **frozen):
    backend = gear.backend()
    buffers = backend.load(Buffers([3, 4, 5, 6], [0], backend.histogram(200)), ["counters"])
    answer = backend.bind(kernels.score_all, settings, **frozen)(buffers)
    return answer, list(buffers.counters), backend.filled(buffers.bins)


@every_gear
@pytest.mark.parametrize(
    ("settings", "total", "bins"),
    [
        (Settings(), 25, {7: 1, 9: 1}),
        (Settings(3, Way.TIMES, twice=True), 482, {112: 2, 120: 2, 130: 2}),
        (Settings(way=Way.FIRST, each=(0, 1)), 11, {10: 1, 11: 1}),
    ],
)
def test_settings_entries_and_buffers_reach_a_kernel(gear, settings, total, bins):
    assert score(gear, settings, always=["seats"]) == ((settings.seats, total), [total], bins)


@pytest.mark.parametrize(
    ("gear", "frozen", "versions"),
    [
        (jit.COMPILED, {}, 1),
        (jit.COMPILED, {"always": ["seats"]}, 2),
        (jit.SPECIALISED, {}, 3),
    ],
)
def test_only_frozen_settings_get_machine_code_of_their_own(gear, frozen, versions):
    compiler._compiled.cache_clear()
    for settings in Settings(), Settings(way=Way.FIRST, each=(0, 1)), Settings(3, Way.TIMES, True):
        assert score(gear, settings, **frozen) == score(jit.INTERPRETED, settings)
    assert compiler._compiled.cache_info().currsize == versions


@given(st.integers(0, 2**63 - 1))
def test_compiled_integers_count_their_bits(number):
    run = jit.COMPILED.backend().bind(kernels.bits, Settings())
    assert run(number) == (number.bit_count(), number.bit_length())


@pytest.mark.parametrize("gear", [jit.INTERPRETED, jit.COMPILED])
def test_what_a_kernel_raises_reaches_its_caller(gear):
    with pytest.raises(OverflowError, match="negative"):
        gear.backend().bind(kernels.bits, Settings())(-1)


@every_gear
def test_python_sees_a_loaded_buffer_as_a_list_of_its_own_integers(gear):
    backend = gear.backend()
    numbers = backend.load(Buffers(backend.zeros(4), [], [])).numbers
    numbers[1:3] = [2**62, 5]
    numbers[3] = 6
    assert (len(numbers), numbers[1] * 4, numbers[2:], sum(numbers)) == (
        4,
        2**64,
        [5, 6],
        2**62 + 11,
    )
