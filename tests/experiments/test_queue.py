import threading
from dataclasses import replace

import numpy as np
import pytest

import small_models
from support import TINY, assert_same_measurements, stored_sums
from wordspread import Queue, RunSettings, Study, WordspreadError, finish, plans
from wordspread.store import connection
from wordspread.vectors.encoder import Encoder

SETTINGS = RunSettings(model=TINY)


def stop_when(condition):
    stop = threading.Event()
    return stop, lambda progress: condition(progress) and stop.set()


@pytest.mark.parametrize(
    ("architecture", "uses"), [("bert", None), ("bert", 5), ("gpt2", None), ("t5", None)]
)
def test_each_layer_from_one_pass_equals_a_run_of_it_alone(
    study, texts, tmp_path, monkeypatch, architecture, uses
):
    settings = RunSettings(
        model=small_models.build(architecture, tmp_path / "model"), uses_per_word=uses
    )
    study.add(texts / "0.txt")
    read, encode = [], Encoder.encode
    monkeypatch.setattr(
        Encoder,
        "encode",
        lambda self, tokens, *rest: read.append(len(tokens)) or encode(self, tokens, *rest),
    )
    together = finish(study.running_layers("all", settings))
    assert [run.layer for run in together] == [0, 1, 2, 3]
    assert sum(read) < together[0].model_tokens + 200
    for run in together:
        alone = study.run(replace(settings, layer=run.layer, fresh=True), name=f"alone {run.layer}")
        assert_same_measurements(study.words(run), study.words(alone))
        np.testing.assert_allclose(
            *(list(stored_sums(study, one).values()) for one in (run, alone)), atol=1e-3
        )


def test_layers_that_have_come_unequally_far_all_finish(measured):
    stop, report = stop_when(lambda progress: progress.run and progress.run.position)
    paused = finish(measured.running_layers("1-2", SETTINGS, stop=stop), report)
    assert [run.finished for run in paused] == [False, False]
    done = finish(measured.running_layers("0, 1-2", SETTINGS))
    assert [(run.id, run.finished) for run in done[1:]] == [(run.id, True) for run in paused]
    assert_same_measurements(measured.words(done[2]), measured.words("tiny"))
    with pytest.raises(WordspreadError, match="no layer 3"):
        finish(measured.running_layers("2-3", SETTINGS))
    with pytest.raises(WordspreadError, match="not a list of layers"):
        plans.by_layer(plans.one_run(measured.get_corpus()), "2-1")


def test_the_queue_is_saved_reordered_resumed_and_survives_a_failure(measured, tmp_path):
    run, queue = plans.one_run(measured.get_corpus(), SETTINGS), Queue(measured)
    (tmp_path / "empty").mkdir()
    broken = replace(run, settings=RunSettings(model=tmp_path / "empty"))
    queue.add([*plans.shuffled_control(run), broken])
    queue.move(queue.entries()[2], 0)
    stop, report = stop_when(lambda progress: progress.run and progress.run.position)
    turns = finish(queue.running(stop=stop), report)
    assert [entry.state for entry in turns] == ["failed", "done", "waiting"]
    assert "does not hold a whole model" in turns[0].problem and turns[1].run_ids == (1,)

    queue = Queue(Study(measured.path))
    with connection.writing(measured.path), pytest.raises(WordspreadError, match="another"):
        queue.run()
    assert [(entry.state, entry.run_ids) for entry in queue.run()] == [("done", turns[2].run_ids)]
    assert [(run.name, run.finished) for run in measured.runs()] == [
        ("tiny", True),
        ("essays, shuffled, BERT tiny", True),
    ]
    queue.add(plans.shuffled_control(run))
    assert (len(queue.run()), len(queue.entries()), len(measured.runs())) == (2, 3, 2)
    measured.remove(measured.get_corpus())
    assert queue.entries() == []


def test_a_decoder_works_in_every_experiment(study, texts, add, tmp_path):
    small = add(texts.joinpath("0.txt").read_text()[:9000])
    whole, queue = study.add(texts), Queue(study)
    run = plans.one_run(
        whole, RunSettings(model=small_models.build("gpt2", tmp_path / "model"), uses_per_word=3)
    )
    queue.add(
        plans.shuffled_control(run)
        + plans.by_field(study, run, "File", equal=True)
        + plans.equal_sizes(run, [whole, small])
    )
    assert {entry.state for entry in queue.run()} == {"done"}
    sizes = [study.corpus_of(one).words for one in study.runs()]
    assert (
        sizes[:2] == [whole.words] * 2 and np.ptp(sizes[2:5]) < 22 and 0 <= sizes[5] - sizes[6] < 22
    )
    assert [len(study.documents(study.corpus_of(one))) for one in study.runs()[2:]] == [
        1,
        1,
        1,
        3,
        1,
    ]


def test_the_six_sizes_are_the_papers(study, add):
    run = plans.one_run(add("The bank shut."), RunSettings(layer=7, seed=3))
    queued = plans.model_sizes(study, run)
    assert [entry.title([]) for entry in queued] == [
        f"BERT {size}" for size in ("tiny", "mini", "small", "medium", "base", "large")
    ]
    assert {(entry.settings.layer, entry.settings.seed) for entry in queued} == {(None, 3)}
    with pytest.raises(WordspreadError, match="this corpus is Japanese"):
        plans.model_sizes(study, plans.one_run(add("夏は短かった。", "ja.txt", language="ja")))
