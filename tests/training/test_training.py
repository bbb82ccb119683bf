"""Whole trainings, each in its real processes."""

import json
import threading

import pytest
import torch
import transformers
from safetensors.torch import load_file

import wordspread
from commands import call, rows
from japanese import foreign_model, sentences
from support import SHARED, needs_corpora, not_under_wine, statuses
from wordspread import RunSettings, TrainSettings, WordspreadError
from wordspread.training.curves import Learning
from wordspread.training.folder import begun


@pytest.fixture
def story(study, add, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")  # Quicker, beside the other tests.
    add("\n".join(sentences(300)), language="ja")
    return study


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def check_trained(study, folder, *options):
    said = call("train", study.path, "-o", folder, "--size", "tiny", *options)
    assert "will take about" in said.stderr and "no evidence about the language" in said.stderr
    model, report = transformers.AutoModel.from_pretrained(folder, output_loading_info=True)
    assert isinstance(model, transformers.BertModel) and not report["missing_keys"]
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    lexemes = ["私-代名詞", "は", "為る", "た"]
    read = tokenizer.convert_ids_to_tokens(tokenizer(" ".join([*lexemes, "する"]))["input_ids"])
    assert read == ["[CLS]", *lexemes, "[UNK]", "[SEP]"]
    call("run", study.path, "--model", folder)
    words = {row["word"]: row["status"] for row in rows(call("words", study.path))}
    assert words["為る"] == "measured"
    assert not {"する", "書い", "短かっ", "長く", "読ん"} & set(words)
    return said


def test_a_trained_folder_is_an_ordinary_model_that_counts_lexemes(story, add, tmp_path):
    folder = tmp_path / "models" / "own"
    (tmp_path / "list.txt").write_text("為る\n私\n短い\n長い\n本\n読む\n鯨\n", "cp932")
    said = check_trained(story, folder, "--steps", 60, "--words", tmp_path / "list.txt")
    assert "lacks 1 of the list’s 7 words" in said.stderr
    assert str(folder) in [row["model"] for row in rows(call("models"))]
    assert "no evidence about the language" in (folder / "README.md").read_text("utf-8")
    assert not (folder / "unfinished").exists() and (folder / "curves.png").exists()
    curves = json.loads((folder / "training.json").read_bytes())["curves"]
    assert [point[0] for point in curves["points"]] == [0, 50, 60]
    assert curves["points"][-1][2] > 2 * curves["commonest_accuracy"]

    add("私は鯨を見た。私は鯨と話をした。", "other.txt", language="ja")
    found = statuses(story.words(story.run(RunSettings(model=folder))))
    assert (found["私-代名詞"], found["鯨"]) == ("measured", "unknown to the model")


@needs_corpora
@pytest.mark.slow
def test_it_works_on_an_aozora_novel(study, tmp_path):
    study.add(SHARED / "aozora" / "752_ruby_2438.txt")
    check_trained(study, tmp_path / "botchan", "--steps", 100)


def test_a_resumed_training_equals_an_unbroken_one(story, add, tmp_path):
    settings, stop, broken = (
        TrainSettings(steps=120, batch_size=4),
        threading.Event(),
        tmp_path / "b",
    )

    def pause(progress):
        if isinstance(progress, Learning) and not stop.is_set():
            with pytest.raises(WordspreadError, match="another training is going on"):
                wordspread.train_model(story, broken, settings)
            stop.set()

    unbroken = wordspread.train_model(story, tmp_path / "a", settings, device="cpu")
    paused = wordspread.train_model(
        story, broken, settings, device="cpu", progress=pause, stop=stop
    )
    assert 0 < paused.curves.step < 120 and not paused.finished
    assert begun(broken).settings == unbroken.settings

    before = contents(broken)
    refused = call("train", story.path, "-o", broken, "--seed", 1, status=1)
    assert "other settings (seed 0)" in refused.stderr
    other = add("\n".join(sentences(300, 1)), "other.txt", language="ja")
    with pytest.raises(WordspreadError, match="began with other text"):
        wordspread.train_model(story, broken, corpus=other)
    assert contents(broken) == before

    # As a kill in the middle of a save leaves it.
    (half := broken / "unfinished" / "checkpoint-119").mkdir(exist_ok=True)
    (half / "model.safetensors").write_bytes(b"half")
    resumed = wordspread.train_model(story, broken, device="cpu")
    assert resumed.finished and resumed.curves.points == unbroken.curves.points
    assert resumed.curves.tokens == unbroken.curves.tokens
    weights = [load_file(one.folder / "model.safetensors") for one in (resumed, unbroken)]
    torch.testing.assert_close(*weights, rtol=0, atol=0)


@not_under_wine("torch's plainest all_reduce never ends under Wine 8")
def test_two_workers_share_each_batch(story, tmp_path):
    settings = TrainSettings(steps=40, batch_size=16)
    # As a crash before the first checkpoint leaves it, which binds the folder to nothing.
    (tmp_path / "two" / "unfinished").mkdir(parents=True)
    recipe = {"settings": {"steps": 9}, "corpus": "other", "fingerprint": ""}
    (tmp_path / "two" / "unfinished" / "recipe.json").write_text(json.dumps(recipe))
    found = wordspread.train_model(story, tmp_path / "two", settings, device="cpu", workers=2)
    first, last = found.curves.points
    assert found.finished and found.curves.environments[0]["device"] == "2 × CPU"
    assert last.word_loss < first.word_loss - 0.3


def test_bad_input_is_one_message_before_any_work(story, add, tmp_path):
    def refused(*options, folder=tmp_path / "new"):
        before = contents(tmp_path)
        said = call("train", story.path, "-o", folder, *options, status=1).stderr
        assert "Timing" not in said and contents(tmp_path) == before
        assert not (tmp_path / "new").exists()
        return said

    (tmp_path / "empty.txt").write_text("\n")
    assert "empty.txt" in refused("--words", tmp_path / "empty.txt")
    assert "absent.txt" in refused("--words", tmp_path / "absent.txt")
    assert "already holds a model" in refused(folder=foreign_model(tmp_path / "model"))
    assert "holds other files" in refused(folder=tmp_path)
    assert "this is a file" in refused(folder=tmp_path / "empty.txt")
    assert "cannot be 0" in refused("--steps", 0)
    assert "longer than the training" in refused("--steps", 9, "--warmup-steps", 10)
    assert "cannot be nan" in refused("--learning-rate", "nan")
    assert "Lower the minimum frequency" in refused("--min-frequency", 5000)
    for name, lines in {
        "few": sentences(60),
        "alike": sentences(9) * 40,
        "short": ["猫だ。"] * 300,
    }.items():
        add("\n".join(lines), f"{name}.txt", language="ja")
        assert "needs 100 different sentences of 6 words" in refused()
