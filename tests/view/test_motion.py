from game.view.motion import Playing


def note(log, name, *waits):
    for wait in waits:
        yield wait
        log.append(name)


def test_scripts_play_side_by_side_and_the_longest_is_waited_for():
    log = []

    def both():
        yield [note(log, "slow", 3), note(log, "quick", 1, 1)]
        log.append("after")

    playing, by_second = Playing(both()), []
    playing.update(0)
    for _ in range(3):
        playing.update(1)
        by_second.append(" ".join(log))
    assert by_second == ["quick", "quick quick", "quick quick slow after"] and playing.done


def test_a_script_that_waits_for_a_condition_holds_up_no_other():
    log, saved = [], []
    playing = Playing(iter([[note(log, "saved", lambda: saved), note(log, "timed", 1)]]))
    playing.update(0)
    assert not playing.held
    playing.update(1)
    assert (log, playing.held, playing.done) == (["timed"], True, False)
    saved.append(True)
    playing.update(0)
    assert log == ["timed", "saved"] and playing.done


def test_scripts_nest_and_empty_ones_cost_no_frame():
    log = []
    playing = Playing(note(log, "outer", [], [iter(())], [note(log, "inner", [note(log, "innermost", 1)])]))
    playing.update(0)
    assert log == ["outer", "outer"]
    playing.update(1)
    assert log[2:] == ["innermost", "inner", "outer"] and playing.done
