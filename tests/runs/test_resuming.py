import os
import random
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing

import numpy as np
import pytest

import wordspread
from support import (
    COMMAND,
    TINY,
    assert_same_kept_uses,
    assert_same_measurements,
    kept,
    not_on_windows,
    stored_sums,
)
from wordspread import FitOptions, RunSettings, WordspreadError

SETTINGS = RunSettings(model=TINY)
ANOTHER = RunSettings(model=TINY, seed=1, fresh=True)


def pause_after_first_save(work_with_stop):
    stop = threading.Event()

    def report(progress):
        if progress.run and progress.run.position:
            stop.set()

    return wordspread.finish(work_with_stop(stop), report)


@pytest.mark.parametrize("uses_per_word", [None, 40])
def test_a_paused_run_resumes_to_the_same_result(measured, uses_per_word):
    settings = RunSettings(model=TINY, uses_per_word=uses_per_word, fresh=True)
    whole = measured.words(measured.run(settings))
    paused = pause_after_first_save(lambda stop: measured.running(settings, name="b", stop=stop))
    assert 0 < paused.position < paused.sentences
    ledger = measured.ledger("b")
    assert ledger.measured and ledger.not_read_yet and sum(ledger.lines().values()) == ledger.total
    assert measured.words("b").frequency.tolist() == whole.frequency.tolist()
    assert measured.run(settings, name="b").id == paused.id
    assert_same_measurements(measured.words("b"), whole)


def test_snapshots_are_what_was_saved(measured):
    live = 0
    for progress in measured.running(ANOTHER):
        if progress.run:
            saved = measured.words(progress.run)
            assert saved.run == progress.run
            assert saved.uses.tolist() == progress.counts.uses.tolist()
            assert saved.counts.square_norm.tolist() == progress.counts.square_norm.tolist()
            np.testing.assert_array_equal(saved.cosine(), progress.counts.grouped.cosine)
            live += not progress.run.finished and measured.fit(progress.run).line is not None
    assert live
    assert (progress.done, progress.run.finished, progress.device is None) == (1, True, False)


def test_the_same_run_again_does_nothing_and_other_settings_make_another(measured):
    first = measured.get_run()
    assert list(measured.running(SETTINGS)) == []
    other = FitOptions(min_frequency=5)
    assert list(measured.running(SETTINGS, other)) == []  # The first run's sums serve.
    assert [run.fit_options for run in measured.runs()] == [FitOptions(), other]
    assert (measured.run(SETTINGS), measured.run(SETTINGS, other)) == (first, measured.get_run())
    assert_same_measurements(measured.words(), measured.words(first))
    assert stored_sums(measured)["the"].tolist() == stored_sums(measured, first)["the"].tolist()
    with pytest.raises(WordspreadError, match="already has a run named 'tiny'"):
        measured.run(RunSettings(model=TINY, layer=1), name="tiny")
    assert measured.run(RunSettings(model=TINY, layer=1)).name == "essays, BERT tiny, layer 1"


# Imports torch once, then forks a run for each line of input and prints its process id.
RUNNER = """
import os, sys, wordspread.vectors
list(map(__import__, wordspread.vectors.SLOW_IMPORTS))
for _ in sys.stdin:
    if (child := os.fork()) == 0:
        uses = int(sys.argv[3]) or None
        settings = wordspread.RunSettings(model=sys.argv[2], uses_per_word=uses, fresh=True)
        work = wordspread.Study(sys.argv[1]).running(settings, name="killed", device="cpu")
        next(progress for progress in work if progress.run)
        print(os.getpid(), flush=True)
        list(work)
        sys.stdin.read()
    os.waitpid(child, 0)
    print("gone", flush=True)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
@pytest.mark.parametrize("uses_per_word", [0, 30])
def test_a_run_killed_at_random_moments_ends_like_an_unbroken_one(study, uses_per_word):
    study.add(wordspread.sample_paths(), wordspread.ReadSettings(sentences="fast"))
    settings = RunSettings(model=TINY, uses_per_word=uses_per_word or None, fresh=True)
    unbroken = study.run(settings, name="unbroken", device="cpu")
    rng, positions = random.Random(uses_per_word), []
    command = [sys.executable, "-c", RUNNER, study.path, TINY, str(uses_per_word)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as runner:
        while len(positions) < 15 and (positions or [0])[-1] < 0.6 * unbroken.sentences:
            print(file=runner.stdin, flush=True)
            child = int(runner.stdout.readline())
            time.sleep(rng.uniform(0, unbroken.seconds / 2))
            os.kill(child, signal.SIGKILL)
            assert runner.stdout.readline() == "gone\n"
            positions.append(study.get_run("killed").position)
    assert any(0 < position < unbroken.sentences for position in positions)
    with closing(sqlite3.connect(study.path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    study.run(settings, name="killed", device="cpu")
    assert_same_measurements(study.words("killed"), study.words("unbroken"))
    assert_same_kept_uses(kept(study, "killed"), kept(study, "unbroken"))
    assert study.vector_bytes() < 2.1 * unbroken.vector_bytes  # No kill left a vector behind.


@not_on_windows("only a console sends Ctrl+C, so tests/installer tries it")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_pauses_the_command(study, number):
    study.add(wordspread.sample_paths(), wordspread.ReadSettings(sentences="fast"))
    command = [COMMAND, "run", study.path, "--model", TINY, "--name", "mine", "--device", "cpu"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as running:
        next(line for line in running.stderr if line.startswith("Measuring"))
        running.send_signal(number)
        assert "the same command resumes it" in running.stderr.read()
    assert running.returncode == 130
    assert not study.get_run("mine").finished


def test_a_second_writer_gets_a_clear_message_and_readers_go_on(measured, texts):
    with closing(measured.running(ANOTHER)) as work:
        next(progress for progress in work if progress.run)
        second = subprocess.run(
            [COMMAND, "add", measured.path, texts], capture_output=True, text=True
        )
        assert second.returncode == 1
        assert "another Wordspread window or command is writing" in second.stderr
        with pytest.raises(WordspreadError, match="is writing"):
            measured.run(SETTINGS)
        assert measured.fit("tiny").line is not None
    assert measured.run(ANOTHER).finished


@not_on_windows("a lock that is held cannot be deleted")
def test_nothing_is_counted_twice_even_where_the_lock_fails(measured):
    settings = ANOTHER
    first = measured.running(settings)
    next(progress for progress in first if progress.run)
    measured.path.with_name(f".{measured.path.name}.lock").unlink()
    measured.run(settings)
    with pytest.raises(WordspreadError, match="Nothing was counted twice"):
        list(first)
    assert_same_measurements(measured.words(), measured.words("tiny"))
