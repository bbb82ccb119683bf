import csv
import json
from itertools import combinations

import numpy as np
import pytest
import torch
import transformers
from scipy.stats import spearmanr

import small_models
import wordspread
from support import SHARED, TINY, needs_corpora, rated_pairs
from wordspread import RunSettings, WordspreadError, compare_ratings, read_ratings
from wordspread.ratings.tanglegram import tanglegram


def plain_vectors(folder, use, decoder):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    encoded = tokenizer(use.left + use.node + use.right, return_offsets_mapping=True)
    ids, spans = encoded["input_ids"], encoded["offset_mapping"]
    if decoder:
        ids, spans = [tokenizer.bos_token_id, *ids], [(0, 0), *spans]
    with torch.no_grad():
        states = transformers.AutoModel.from_pretrained(folder)(torch.tensor([ids]))[0][0].double()
    start, end = len(use.left), len(use.left + use.node)
    word = states[[at for at, (a, b) in enumerate(spans) if a < end and b > start]].mean(dim=0)
    return [
        (one / one.norm()).numpy()
        for one in (word, states[1:].mean(dim=0) if decoder else states[0])
    ]


@pytest.mark.parametrize("decoder", [False, True])
def test_rho_is_that_of_the_plain_forward_pass(tmp_path, decoder):
    model = small_models.build("gpt2", tmp_path / "model") if decoder else TINY
    ratings = read_ratings(rated_pairs(tmp_path))
    comparison = compare_ratings(ratings, RunSettings(model=model))
    vectors = np.array([plain_vectors(model, use, decoder) for use in ratings.uses])
    given = {}
    for *pair, value in zip(ratings.first, ratings.second, ratings.value, strict=True):
        given.setdefault(tuple(pair), []).append(value)
    for word in (None, "bank", "bankroll"):
        pairs = [pair for pair in given if word in (None, ratings.uses[pair[0]].word)]
        human, figures = [np.mean(given[pair]) for pair in pairs], comparison.agreement(word)
        cosines = np.array([(vectors[a] * vectors[b]).sum(axis=1) for a, b in pairs])
        assert (figures.pairs, figures.ratings, figures.raters) == (len(pairs), 2 * len(pairs), 2)
        assert [figures.spearman_word, figures.spearman_sentence] == pytest.approx(
            [spearmanr(human, column).statistic for column in cosines.T]
        )
        np.testing.assert_allclose(
            np.sort(comparison.pairs(word).cosines["word"]), np.sort(cosines[:, 0]), atol=1e-5
        )


def test_one_rater_in_both_directions_does_not_agree_with_another(tmp_path):
    uses = [f"The [bank] {verb}." for verb in ("shut", "fell", "lent", "grew")]
    rows = [f"{a},{b},me,{n}\n{b},{a},me,{n}\n" for n, (a, b) in enumerate(combinations(uses, 2))]
    (tmp_path / "a.csv").write_text("s1,s2,rater,rating\n" + "".join(rows))
    pooled = compare_ratings(read_ratings(tmp_path / "a.csv"), RunSettings(model=TINY)).pooled
    assert (pooled.pairs, pooled.raters, pooled.alpha, pooled.spearman_raters) == (6, 1, None, None)


def test_unknown_targets_and_too_few_pairs_are_said(tmp_path):
    rows = "The old [bank] shut.,A new [bank] lent us money.,3\n"
    rows += "The old [bank] shut.,We all sat on the [☃] today.,1\n"
    (tmp_path / "a.csv").write_text(f"s1,s2,rating\n{rows}", "utf-8")
    comparison = compare_ratings(read_ratings(tmp_path / "a.csv"), RunSettings(model=TINY))
    assert comparison.notes[-1].endswith("1 use, such as “☃”, which leaves out 1 rating.")
    summary = json.loads(json.dumps(comparison.summary(), allow_nan=False))
    assert (summary["pairs"], summary["spearman_word"], summary["p_word"]) == (1, None, None)


def test_an_english_model_is_stopped_on_japanese_ratings(tmp_path):
    (tmp_path / "a.csv").write_text(
        "s1,s2,rating\n夏は【短かっ】た。,【短い】髪がいいですね。,3\n", "utf-8"
    )
    with pytest.raises(WordspreadError, match=r"does not fit.*Japanese"):
        compare_ratings(read_ratings(tmp_path / "a.csv"), RunSettings(model=TINY))


def test_the_tanglegram_says_what_is_missing_and_everything_exports(tmp_path):
    comparison = compare_ratings(read_ratings(rated_pairs(tmp_path)), RunSettings(model=TINY))
    tangle = tanglegram(comparison, "BANK")
    assert (len(tangle.uses), tangle.missing) == (6, 1)
    assert "Of the 15 pairs, 1 had no rating" in tangle.note()
    river = np.array(["river" in use.marked for use in tangle.uses])
    assert len(set(zip(tangle.human.cut(tangle.human.height_for(2)), river, strict=True))) == 2
    assert tanglegram(comparison, "bankroll").note().endswith("Every pair was rated.")
    with pytest.raises(WordspreadError, match="shows one word"):
        wordspread.export_tanglegram(comparison, tmp_path / "all.png")
    wordspread.export_tanglegram(comparison, tmp_path / "t.svg", "bank")
    wordspread.export_scatter(comparison, tmp_path / "s.svg")
    wordspread.export_pairs(comparison, tmp_path / "pairs.csv")
    assert (tmp_path / "t.svg").read_text("utf-8").count("[bank]") == 12
    assert f"{abs(comparison.pooled.spearman_word):.3f}" in (tmp_path / "s.svg").read_text("utf-8")
    with (tmp_path / "pairs.csv").open(encoding="utf-8-sig") as file:
        gaps = [abs(float(row["disagreement"].lstrip("'"))) for row in csv.DictReader(file)]
    assert len(gaps) == 17 and gaps == sorted(gaps, reverse=True)


@needs_corpora
def test_haber_and_poesios_polysemes_give_the_reference_rho(tmp_path):
    def marked(sentence, places):
        words = sentence.split()
        words[places[0]] = "[" + words[places[0]]
        words[places[-1]] += "]"
        return " ".join(words)

    with (tmp_path / "polysemes.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["word", "sentence1", "sentence2", "rater", "rating"])
        for rater in json.loads((SHARED / "ratings/polyseme_similarity.json").read_text()).values():
            for one in rater["judgements"].values():
                if one["target_word"] not in ("Filler", "Homonym", "Synonym"):
                    pair = [marked(one[f"sentence_{n}"], one[f"highlights_{n}"]) for n in (1, 2)]
                    table.writerow([one["target_word"], *pair, rater["worker"], one["rating"]])
    pooled = compare_ratings(read_ratings(tmp_path / "polysemes.csv")).pooled
    assert (pooled.pairs, pooled.spearman_word) == (71, pytest.approx(0.383, abs=0.001))
