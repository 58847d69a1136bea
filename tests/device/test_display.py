"""What other systems and real GPUs do, with stand-ins."""

import gc
from types import SimpleNamespace

import pygame
import pytest

from game.analysis.coach import Coach
from game.cli.startup import tune_process
from game.device import gpu, vsync


class Clock:
    """Stands in for the `time` module."""

    now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.mark.parametrize(("reported", "rate"), [(60, 60), (59, 59.94), (0, 60), (144, 144)])
def test_the_wait_for_the_refresh_is_slept_and_no_refresh_is_missed(monkeypatch, reported, rate):
    clock, waits = Clock(), []
    monkeypatch.setattr(vsync, "time", clock)

    def present():
        waits.append(-clock.now % (1 / rate))
        clock.sleep(waits[-1])

    waiter = vsync.Vsync(reported)
    for _ in range(100):
        clock.sleep(0.002)
        waiter.present(present)
    assert max(waits[1:]) < 0.0035
    assert round(clock.now * rate) == 100


@pytest.mark.parametrize(
    ("read_back", "blend", "emulated"), [(0, 0.2e-9, False), (0.02, 0.2e-9, False), (0, 3e-9, True)]
)
def test_the_gpu_probe_times_blending_and_not_the_read_back(
    accelerated, monkeypatch, read_back, blend, emulated
):
    clock, real = Clock(), accelerated._renderer

    def draw(picture, box):
        clock.sleep(blend * box[2] * box[3] * (picture._texture.blend_mode == pygame.BLENDMODE_BLEND))

    stand_in = SimpleNamespace(get_viewport=real.get_viewport, to_surface=lambda area: clock.sleep(read_back))
    with monkeypatch.context() as patch:
        patch.setattr(gpu, "time", clock)
        patch.setattr(gpu.GpuPicture, "draw", draw)
        patch.setattr(accelerated, "picture", lambda surface: gpu.GpuPicture(real, surface))
        patch.setattr(accelerated, "_renderer", stand_in)
        assert accelerated.is_emulated() is emulated


def test_the_input_method_is_turned_off_whenever_the_window_gets_the_focus(window, monkeypatch):
    game, stops = window(), []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stops.append(True))
    game.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert stops


def test_only_start_up_freezes_the_garbage_collector(monkeypatch):
    calls = []
    monkeypatch.setattr(gc, "freeze", lambda: calls.append("freeze"))
    coach = Coach()
    coach.warm_up()
    coach.warmed_up.result(30)
    assert calls == []
    tune_process(coach)
    assert calls == ["freeze", "freeze"]
