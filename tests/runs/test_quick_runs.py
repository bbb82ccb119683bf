from collections import Counter, defaultdict

import numpy as np
import pytest
import torch
import transformers

import wordspread
from small_models import build
from support import (
    TINY,
    by_word,
    kept,
    prose,
    statuses,
    stored_sentences,
    stored_sums,
    stored_tokens,
)
from wordspread import FitOptions, RunSettings, Status, WordspreadError
from wordspread.store import corpora

QUICK = RunSettings(model=TINY, uses_per_word=5, seed=3, fresh=True)


def test_each_fitted_word_takes_exactly_its_first_uses_in_the_order(measured):
    run = measured.run(QUICK, FitOptions(min_frequency=30, max_rank=120), device="cpu")
    fitted = {
        measured.words("tiny").words[i] for i in measured.fit("tiny", run.fit_options).word_ids
    }
    tokenizer = transformers.AutoTokenizer.from_pretrained(TINY)
    model = transformers.AutoModel.from_pretrained(TINY)
    sentences, tokens = stored_sentences(measured), stored_tokens(measured)
    (listed,) = corpora.listing(measured.path, measured.get_corpus()).parts()
    order = np.argsort(listed.keys(3))
    chosen = defaultdict(list)
    for place in kept(measured)[0]["place"].tolist():
        chosen[(place >> 32) - 1].append(place & 0xFFFFFFFF)
    taken, sums, encoded = Counter(), {}, 0
    for number in order.tolist():
        words = [form.text.lower() for form in tokens[number]]
        wanted = {word for word in words if word in fitted and taken[word] < 5}
        assert sorted(words[token] for token in chosen[number]) == sorted(wanted)  # One of each.
        if not wanted:
            continue
        inputs = tokenizer(sentences[number], return_tensors="pt")
        with torch.no_grad():
            states = model(**inputs).last_hidden_state[0].numpy()
        encoded += len(states)
        for token in chosen[number]:
            start = sum(len(word) + 1 for word in words[:token])
            vector, word = states[inputs.char_to_token(start)], words[token]
            taken[word] += 1
            sums[word] = sums.get(word, 0) + vector / np.linalg.norm(vector)
    table, ours = measured.words(), stored_sums(measured)
    assert {word: n for word, n in by_word(table, table.uses).items() if n} == dict.fromkeys(
        fitted, 5
    )
    for word, expected in sums.items():
        np.testing.assert_allclose(ours[word], expected, atol=1e-5)
    assert run.model_tokens == encoded < measured.get_run("tiny").model_tokens / 2


def test_its_ledger_adds_up_and_says_what_was_not_sampled(measured):
    measured.run(QUICK, FitOptions(max_rank=100))
    ledger, status = measured.ledger(), statuses(measured.words())
    assert (ledger.measured, ledger.not_read_yet) == (500, 0)
    assert ledger.not_sampled > 0 and sum(ledger.lines().values()) == ledger.total
    assert ledger.split_into_pieces == measured.ledger("tiny").split_into_pieces
    assert (status["river"], status["bankroll"]) == (Status.NOT_SAMPLED, Status.SPLIT)


def test_a_use_that_is_split_does_not_use_up_the_quota(study, add, tmp_path):
    # GPT-2 has a token for " elephant", but none for it at the start of a sentence.
    add("\n".join(f"elephant {n} met the elephant." for n in range(30)))
    settings = RunSettings(model=build("gpt2", tmp_path / "model"), uses_per_word=5)
    table = study.words(study.run(settings))
    assert (table.words[0], table.uses[0]) == ("elephant", 5) and table.counts.split[0] > 0


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"estimator": "paper"}, "does not suit"),
        ({"min_frequency": 9}, "10 times or more"),
        ({"max_rank": 20_001}, "20,000 most frequent"),
    ],
)
def test_its_fit_cannot_ask_for_more_than_it_sampled(measured, options, reason):
    measured.run(QUICK)
    with pytest.raises(WordspreadError, match=reason):
        measured.fit(options=FitOptions(**options))
    assert measured.fit(options=FitOptions(min_frequency=11)).line is not None


def test_another_minimum_frequency_is_another_quick_run(measured):
    assert measured.run(QUICK).id != measured.run(QUICK, FitOptions(min_frequency=2)).id


def test_the_estimate_knows_what_share_a_quick_run_encodes(study):
    study.add(wordspread.sample_paths(), wordspread.ReadSettings(sentences="fast"))
    options = FitOptions(min_frequency=30)
    estimate = wordspread.finish(study.estimating(RunSettings(model=TINY), options))
    assert study.runs() == []
    quick = study.run(RunSettings(model=TINY, uses_per_word=10), options)
    share = quick.model_tokens / study.run(RunSettings(model=TINY, fresh=True)).model_tokens
    assert estimate.quick_seconds / estimate.seconds == pytest.approx(share, abs=0.05)


def test_without_punctuation_a_word_takes_one_use_from_each_span_before_a_second(study, add):
    add(" ".join(prose(300).replace(".", "").lower().split()) + " zebra" * 12, sentences="lines")
    full = study.words(study.run(RunSettings(model=TINY)))
    whole = kept(study)
    table = study.words(study.run(RunSettings(model=TINY, uses_per_word=10, fresh=True)))
    uses, vectors = kept(study)
    (words,) = [[form.text for form in row] for row in stored_tokens(study)]
    for word in ("the", "of", "zebra"):
        spans = [token // 100 for token in uses["place"] & 0xFFFFFFFF if words[token] == word]
        every = {token // 100 for token, text in enumerate(words) if text == word}
        assert (len(spans), len(set(spans))) == (10, min(10, len(every)))
    assert table.uses.tolist() == np.where(full.frequency >= 10, 10 * (full.uses > 0), 0).tolist()
    # Each was read in the window that the full run read it in.
    same = whole[1].codes[np.searchsorted(whole[0]["place"], uses["place"])]
    assert abs(vectors.codes.astype(int) - same).max() <= 1


def test_repeated_sentences_are_passed_over(study, add):
    add("The bank shut early.\n" * 200 + "".join(f"The bank lent {n}.\n" for n in range(4)))
    table = study.words(study.run(RunSettings(model=TINY, uses_per_word=10)))
    assert (by_word(table, table.uses)["bank"], by_word(table, table.uses)["shut"]) == (5, 1)
