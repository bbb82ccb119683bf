import re
from collections import Counter

import numpy as np
import pytest
import torch
import transformers

import wordspread
from models import build
from support import TINY, by_word, statuses, stored_sentences, stored_sums
from wordspread import FitOptions, RunSettings, Status, WordspreadError
from wordspread.analysis.sampling import sentence_order

QUICK = RunSettings(model=TINY, uses_per_word=5, seed=3)


def test_each_fitted_word_takes_exactly_its_first_uses_in_the_order(measured):
    run = measured.run(QUICK, FitOptions(min_frequency=30, max_rank=120), device="cpu")
    fitted = {
        measured.words("tiny").words[i] for i in measured.fit("tiny", run.fit_options).word_ids
    }
    tokenizer = transformers.AutoTokenizer.from_pretrained(TINY)
    model = transformers.AutoModel.from_pretrained(TINY)
    sentences, taken, sums, encoded = stored_sentences(measured), Counter(), {}, 0
    for number in sentence_order(len(sentences), 3):
        inputs, states = tokenizer(sentences[number], return_tensors="pt"), None
        for match in re.finditer(r"[\w']+", sentences[number].lower()):
            if match[0] in fitted and taken[match[0]] < 5:
                if states is None:
                    with torch.no_grad():
                        states = model(**inputs).last_hidden_state[0].numpy()
                    encoded += len(states)
                vector = states[inputs.char_to_token(match.start())]
                taken[match[0]] += 1
                sums[match[0]] = sums.get(match[0], 0) + vector / np.linalg.norm(vector)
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
    assert (table.words[0], table.uses[0], table.counts.split[0]) == ("elephant", 5, 5)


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
    share = quick.model_tokens / study.run(RunSettings(model=TINY)).model_tokens
    assert estimate.quick_seconds / estimate.seconds == pytest.approx(share, abs=0.05)
