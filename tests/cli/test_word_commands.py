import json

import numpy as np
import pytest

from commands import call, rows
from support import TINY, by_word, rated_pairs


def test_uses_lists_the_lines_with_their_fields_and_needs_no_run(study, add):
    add('text,genre\nShe ran home.,news\n"He runs, at last.",poem\n', "t.csv", language="en")
    listed = call("uses", study.path, "run", "--unit", "lemma", "--sort", "right")
    assert listed.stdout.splitlines() == [
        "document,left,node,right,genre,file,use,label,cluster_name",
        't.csv#3,He,runs,", at last.",poem,t.csv,s2t1,,',
        "t.csv#2,She,ran,home.,news,t.csv,s1t1,,",
    ]
    call("label", study.path, "motion", "s1t1")
    assert rows(call("uses", study.path, "ran"))[0]["label"] == "motion"
    absent = call("uses", study.path, "walk")
    assert (rows(absent), absent.stderr) == ([], "“walk” does not occur in t.\n")
    assert json.loads(call("word", study.path, "r*", "--json").stdout)["frequency"] == 2
    assert "no run yet" in call("uses", study.path, "ran", "--map", status=1).stderr


def test_a_map_is_listed_and_written(measured, tmp_path):
    files = {
        name: tmp_path / f"{name}.{kind}"
        for name, kind in (("figure", "png"), ("dendrogram", "pdf"), ("vectors", "npy"))
    }
    written = [part for name, path in files.items() for part in (f"--{name}", path)]
    base = "uses", measured.path, "the", "--size", 80
    listed = rows(call(*base, "--clusters", 4, "--sort", "typicality", *written))
    typicality = [float(row["typicality"]) for row in listed]
    assert (len(listed), {row["cluster"] for row in listed}) == (80, set("1234"))
    assert typicality == sorted(typicality, reverse=True)
    assert np.load(files["vectors"]).shape == (80, 128) and all(
        path.exists() for path in files.values()
    )
    assert {row["use"] for row in rows(call(*base))} == {row["use"] for row in listed}
    lonely = max(listed, key=lambda row: float(row["isolation"]))["use"]
    assert rows(call(*base, "--outliers"))[0]["use"] == lonely
    near = [float(row["similarity"]) for row in rows(call(*base, "--nearest", lonely))]
    assert np.mean(1 - np.array(near[:5])) == pytest.approx(
        max(float(row["isolation"]) for row in listed), abs=1e-6
    )
    clusters = rows(call("clusters", *base[1:], "--clusters", 4))
    assert [int(row["uses"]) for row in clusters] == [
        sum(row["cluster"] == n for row in listed) for n in "1234"
    ]
    both = rows(call(*base, "--with", "of", "--map"))
    assert [row["search"] for row in both] == ["the"] * 80 + ["of"] * 80


def test_word_gives_the_tables_diversity_with_an_interval(measured):
    told = json.loads(call("word", measured.path, "of", "--json").stdout)
    assert (told["rank"], told["diversity"]) == (
        2,
        by_word(measured.words(), measured.words().diversity())["of"],
    )
    assert told["diversity_low"] < told["diversity"] < told["diversity_high"]
    assert "splits it into pieces" in call("word", measured.path, "bankroll").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--sort", "genre"], "no 'genre'"),
        (["--size", "few"], "a number, or all"),
        (["--size", "0"], "cannot be 0"),
        (["--clusters", "0"], "cannot be 0"),
        (["--cut", "nan"], "height of 0 or more"),
        (["--nearest", "bank"], "not the id of a use"),
        (["--vectors", "v.csv"], "End its name in .npy"),
    ],
)
def test_mistakes_get_one_message(measured, arguments, message):
    result = call("uses", measured.path, "bank", *arguments, status=2 if "few" in arguments else 1)
    assert message in result.stderr and not result.stdout


def test_ratings_need_no_study(tmp_path):
    table = rated_pairs(tmp_path)
    told = json.loads(
        call("ratings", table, "--model", TINY, "--json", "-o", tmp_path / "a.xlsx").stdout
    )
    assert (told["pairs"], {word: one["pairs"] for word, one in told["words"].items()}) == (
        17,
        {"bank": 14, "bankroll": 3},
    )
    assert told["words"]["bank"]["spearman_word"] > 0.5 and told["alpha"] > 0.9
    assert f"{told['spearman_sentence']:.3f}" in call("ratings", table, "--model", TINY).stdout
    table.write_text("sentence1,sentence2,rating\na [b],c [b],1\na [b],d [b],many\n")
    assert "rated.csv, row 3: the rating “many”" in call("ratings", table, status=1).stderr
