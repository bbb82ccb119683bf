"""Whether a comparison's chance level is honest, and whether it finds a change that was planted.

    python benchmarks/chance.py [--model bert-base-uncased] [--seeds 1]

It cuts the sample into random halves. BERT base takes about ten minutes a seed on two cores.
"""

import argparse
import random
import re
import tempfile
from pathlib import Path

import numpy as np

import wordspread
from wordspread.store import corpora, documents
from wordspread.store.connection import reading

REPLACED, BY = r"\b(jobs|years)\b", "people"


def addresses(study: wordspread.Study) -> list[list[str]]:
    corpus = study.add(wordspread.sample_paths())
    with reading(study.path) as db:
        spans = documents.extents(db, corpus)[1:3].T
        return [list(corpora.sentences(db, first + np.arange(n)).texts) for first, n in spans]


def measured(study: wordspread.Study, name: str, sentences: list[str], model: str):
    path = study.path.with_name(f"{name}.txt")
    path.write_text("\n".join(sentences), encoding="utf-8")
    study.add(path, wordspread.ReadSettings(language="en", format="text", sentences="lines"))
    return study.run(wordspread.RunSettings(model=model))


def report(name: str, found: wordspread.Contrast) -> None:
    passed, rare = found.beyond() > 0, np.minimum(*found.sums.uses) < 40
    shares = (f"{row.mean():5.1%} ({row[rare].mean():5.1%} of the rarer)" for row in passed)
    print("{}: {} words; breadth {}, shift {}".format(name, len(found.words), *shares), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="bert-base-uncased")
    parser.add_argument("--seeds", type=int, default=1)
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        study = wordspread.Study(Path(folder) / "halves.wordspread")
        texts = addresses(study)
        for seed in range(chosen.seeds):
            sentences = [sentence for text in texts for sentence in text]
            random.Random(seed).shuffle(sentences)
            a = measured(study, f"a{seed}", sentences[::2], chosen.model)
            b = measured(study, f"b{seed}", sentences[1::2], chosen.model)
            report("halves by sentence", wordspread.compare(study, a, b))

            changed = [re.sub(REPLACED, BY, sentence) for sentence in sentences[1::2]]
            found = wordspread.compare(study, a, measured(study, f"c{seed}", changed, chosen.model))
            for name, order in (("shift", np.argsort(-found.shift)), ("beyond", found.order())):
                top = ", ".join(f"{found.words[at]} {found.shift[at]:.3f}" for at in order[:4])
                print(f"  planted '{BY}', by {name}: {top}", flush=True)

            order = random.Random(seed).sample(texts, len(texts))
            sides = [[one for text in order[side::2] for one in text] for side in (0, 1)]
            a, b = (
                measured(study, f"d{seed}-{n}", one, chosen.model) for n, one in enumerate(sides)
            )
            report("halves by document", wordspread.compare(study, a, b))


if __name__ == "__main__":
    main()
