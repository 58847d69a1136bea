import threading

from game import worker
from game.worker import FramesFirst


def start(frames, job):
    thread = threading.Thread(target=frames.run, args=(job,))
    thread.start()
    return thread


def test_a_job_pauses_while_a_frame_is_made_and_then_goes_on(monkeypatch):
    monkeypatch.setattr(worker, "_LONGEST_PAUSE", 60)
    frames, done = FramesFirst(), threading.Event()
    with frames.frame():
        thread = start(frames, done.set)
        assert not done.wait(0.05)
    assert done.wait(30)
    thread.join()


def test_a_frame_that_waits_for_a_job_gets_its_result():
    frames, done = FramesFirst(), threading.Event()
    with frames.frame():
        start(frames, done.set).join(30)
        assert done.is_set()
