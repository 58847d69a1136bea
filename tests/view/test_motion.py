from game.view.drawing.motion import Playing


def note(log, name, *waits):
    for wait in waits:
        yield wait
        log.append(name)


def test_time_left_over_from_one_wait_counts_towards_the_next():
    log = []
    playing = Playing(note(log, "step", 1, 1, 1))
    playing.update(0)
    playing.update(2.5)
    assert len(log) == 2 and not (playing.held or playing.done)
    playing.update(0.5)
    assert playing.done


def test_a_condition_holds_a_script_however_long_it_takes():
    log, saved = [], []
    playing = Playing(note(log, "step", lambda: saved, 1))
    playing.update(0)
    playing.update(10)
    assert playing.held and not log
    saved.append(True)
    playing.update(10)
    assert len(log) == 1 and not playing.held
