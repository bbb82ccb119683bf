"""What a trained model's folder says about it: its card, its curves and its record."""

import json
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path

from wordspread.analysis.result import provenance
from wordspread.core.coverage import share_text
from wordspread.core.errors import ExportError
from wordspread.export import tables
from wordspread.models.declaration import Declaration
from wordspread.training import outlook
from wordspread.training.curves import Curves
from wordspread.training.material import LEAST_WORDS, Material
from wordspread.training.recipe import SHAPES, TrainSettings

RECORD = "training.json"


def describe_model(made: Path, material: Material, settings: TrainSettings, curves: Curves) -> None:
    corpus, vocabulary = material.corpus, material.vocabulary
    Declaration(
        language=corpus.language,
        dictionary=corpus.unidic,
        unidic=corpus.settings.unidic if corpus.unidic else None,
        length=settings.length,
        trained=vocabulary.trained,
    ).save(made)
    record = {
        "corpus": {key: getattr(corpus, key) for key in ("name", "fingerprint", "selection")},
        "sentences": len(material.training),
        "words": material.words,
        "held_out": len(material.held_out),
        "settings": asdict(settings) | {"words": len(settings.words)},
        "curves": asdict(curves),
    }
    for name, text in {
        "vocab.txt": "\n".join(vocabulary.entries),
        RECORD: json.dumps(provenance(record), indent=2, ensure_ascii=False),
        "README.md": _card(material, settings, curves),
    }.items():
        (made / name).write_text(text + "\n", encoding="utf-8", newline="\n")
    with (made / "curves.csv").open("w", encoding="utf-8", newline="") as file:
        tables.write_csv(tables.Table("curves", curves.columns()), file)
    from wordspread.export import canvas, chart_figure  # matplotlib takes a second to import.

    with suppress(ExportError):  # A missing font must not cost the model.
        figure = canvas.render(partial(chart_figure.draw_panels, curves.charts()), "png")
        (made / "curves.png").write_bytes(figure)


def _literal(text: str) -> str:
    """Escape a user's text, which Markdown must not take for a link or a tag."""
    return "`" + " ".join(text.replace("`", "'").split()) + "`"


def _card(material: Material, settings: TrainSettings, curves: Curves) -> str:
    corpus, vocabulary, shape = material.corpus, material.vocabulary, SHAPES[settings.size]
    last, words = curves.points[-1], outlook.words_read(material, settings)
    chosen = (
        f"a list of {len(settings.words):,} words"
        if settings.words
        else f"the lexemes used {settings.min_frequency:,} times or more"
    )
    small = (
        " A model from so little text shows the workflow, and is no evidence about the language."
        if words < outlook.SMALL_WORDS
        else ""
    )
    places = "; ".join(dict.fromkeys(one["device"] for one in curves.environments))
    return f"""---
language: "{corpus.language}"
library_name: transformers
tags: [bert, lexemes, wordspread]
---
# A {settings.size} BERT that reads lexemes

Wordspread trained it from nothing on the corpus {_literal(corpus.name)}, by the method of Asahara,
Nishiuchi & Kato (2020), *NWJC-BERT*. It read {words:,} words of it. NWJC-BERT's corpus has 22.7
billion.{small}

## Input

Give it lexemes with spaces between them, and not running text. They come from
{corpus.lemma_source}, with `_` for a space within one. There are no subwords, and case is kept.
Wordspread does this by itself: `wordspread run STUDY --model FOLDER`.

The vocabulary has {len(vocabulary.entries):,} entries: the control tokens, function words, and
{chosen}. It covers {share_text(material.coverage)} of the corpus's words. Its last
{len(vocabulary.entries) - vocabulary.trained:,} entries are in no sentence that it read.

## Training

| | |
|---|---|
| Shape | {shape.layers} layers of width {shape.width}, up to {settings.length} tokens |
| Sentences | {len(material.training):,}, of {LEAST_WORDS} words or more |
| Tasks | Up to {settings.predictions} masked words; the next segment of a sentence cut at random |
| Steps | {curves.step:,} of {settings.batch_size:,} sentences, seed {settings.seed} |
| Learning rate | {settings.learning_rate:g}, after {settings.warmup_steps:,} steps of warm-up |
| Time | {curves.seconds:,.0f} s, {curves.tokens / curves.seconds:,.0f} tokens/s, on {places} |

## On {len(material.held_out):,} held-out sentences

| Task | Loss | Accuracy | By guessing |
|---|---|---|---|
| {curves.masked_words:,} masked words | {last.word_loss:.3f} | {last.word_accuracy:.1%} | \
{curves.commonest_accuracy:.1%}, always the commonest |
| {curves.pairs:,} pairs of segments | {last.segment_loss:.3f} | {last.segment_accuracy:.1%} | 50% |

![Learning curves. The grey lines are guessing.](curves.png)

`curves.csv` has these numbers, and `{RECORD}` all the settings. A model can give away parts of its
text, so share it only as far as the corpus's licence allows."""
