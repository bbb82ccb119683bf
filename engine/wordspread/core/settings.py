"""What a user can choose, with the defaults and the presets."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, get_args

import wordspread_resources
from wordspread.core.errors import SettingsError
from wordspread.core.systems import within_reach
from wordspread.core.wording import tr

Sentences = Literal["auto", "lines", "pysbd", "fast"]
LineBreaks = Literal["auto", "wrapped", "unwrapped"]
Format = Literal[
    "auto", "text", "gutenberg", "aozora", "bnc", "tei", "conllu", "vertical", "tagged", "coha",
    "semcor", "lang8", "m2", "trees", "transcript", "srt", "vtt", "ass", "whatsapp", "chat",
    "textgrid", "elan", "ice", "bnc2014", "docx", "odt", "rtf", "pdf", "epub", "html", "markdown",
    "xml", "wiki", "nexis", "csv", "tsv", "xlsx", "jsonl", "json",
]  # fmt: skip
Side = Literal["auto", "original", "corrected"]
Unit = Literal["form", "lemma"]
Pieces = Literal["skip", "mean"]
Precision = Literal["auto", "float32", "float16", "bfloat16"]
Estimator = Literal["documents", "corrected", "paper"]

AUTOMATIC_MODELS = ("auto", "auto-large")
CONTENT_POS = ("ADJ", "ADV", "NOUN", "VERB")
UNIVERSAL_POS = frozenset(
    "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()  # noqa: SIM905
)
QUICK_USES = 10
FIRST_LOOK_TOKENS = 120_000
MAX_WORKERS = 64
MAX_NUMBER = 2**31 - 1


def check_choice(option: str, value: str, choices: object) -> None:
    if value not in get_args(choices):
        raise SettingsError(
            tr("{!r} is not a known choice.").format(value),
            tr("Choose one of {}.").format(", ".join(get_args(choices))),
            option,
        )


def check_number(
    option: str, what: str, value: int | None, least: int, most: int = MAX_NUMBER
) -> None:
    if value is not None and not (isinstance(value, int) and least <= value <= most):
        raise SettingsError(
            tr("{} cannot be {!r}.").format(what, value),
            tr("Give a whole number from {} to {:,}.").format(least, most),
            option,
        )


@lru_cache(maxsize=10_000)
def field_name(title: str) -> str:
    """Return one spelling for a column or an attribute: "Native language" is native_language."""
    return re.sub(r"[^\w.]+", "_", unicodedata.normalize("NFKC", title).lower()).strip("_.")


def _several(values: str | Iterable[str]) -> tuple[str, ...]:
    """Put the values in one order, so that equal choices compare as equal."""
    return tuple(sorted({values} if isinstance(values, str) else set(values)))


@dataclass(frozen=True, kw_only=True)
class ReadSettings:
    """How files become sentences. `None` and "auto" leave the choice to the content."""

    language: str | None = None
    format: Format = "auto"
    encoding: str | None = None
    sentences: Sentences = "auto"
    layout: LineBreaks = "auto"
    text_column: str | None = None
    side: Side = "auto"
    """Of a learner corpus. "auto" is the original, and of Lang-8 also the corrected side."""
    include: tuple[str, ...] = ()
    """Files to read although they seem to be about the corpus. Names may hold * and ?."""
    exclude: tuple[str, ...] = ()
    unidic: str | None = None
    """The folder of the UniDic that finds Japanese words, in place of 2.1.2."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "unidic", full_path(self.unidic))
        check_choice("--side", self.side, Side)
        for name in ("include", "exclude"):
            object.__setattr__(self, name, _several(getattr(self, name)))
        check_choice("--format", self.format, Format)
        check_choice("--sentences", self.sentences, Sentences)
        check_choice("--layout", self.layout, LineBreaks)
        if self.language is not None:
            code = self.language.lower().replace("_", "-").partition("-")[0]
            if not (len(code) == 2 and code.isalpha()):
                raise SettingsError(
                    tr("{!r} is not a language code.").format(self.language),
                    tr("Give two letters, such as en."),
                    "--language",
                )
            object.__setattr__(self, "language", code)
        if self.encoding is not None:
            try:
                "a".encode(self.encoding).decode(self.encoding, "replace")
            except (LookupError, ValueError):
                raise SettingsError(
                    tr("{!r} is not a known encoding.").format(self.encoding),
                    tr("Give one such as utf-8, utf-16 or cp1252."),
                    "--encoding",
                ) from None


@dataclass(frozen=True, kw_only=True)
class RunSettings:
    """What decides a run's sums. They are frozen when the run starts."""

    model: str = "auto"
    """A run stores the model that "auto" or "auto-large" stood for."""
    unit: Unit = "form"
    layer: int | None = None
    """`None` is the last layer, and 0 the embeddings."""
    pieces: Pieces = "skip"
    keep_case: bool = False
    uses_per_word: int | None = None
    precision: Precision = "auto"
    seed: int = 0
    group_by: str | None = None
    """A field. The documents that share one of its values are then one group."""
    fresh: bool = False
    """Whether the model reads all the text, even where the study has the vectors already."""
    first_look: bool = False
    """Whether it only estimates the full run's δ, from `FIRST_LOOK_TOKENS` of the model."""

    def __post_init__(self) -> None:
        check_number("--layer", tr("The layer"), self.layer, 0)
        check_choice("--unit", self.unit, Unit)
        check_choice("--pieces", self.pieces, Pieces)
        check_number("--uses-per-word", tr("The uses per word"), self.uses_per_word, 2)
        check_choice("--precision", self.precision, Precision)
        check_number("--seed", tr("The seed"), self.seed, 0)
        if self.first_look and self.uses_per_word is not None:
            raise SettingsError(
                tr("A first look chooses its own number of uses for each word."),
                tr("Ask for a first look or for a quick run, not both."),
                "--first-look",
            )
        if self.group_by is not None:
            object.__setattr__(self, "group_by", field_name(self.group_by) or self.group_by)
        object.__setattr__(self, "model", _full_model_name(str(self.model).strip()))

    @property
    def samples(self) -> bool:
        """Whether the run measures only some of the uses."""
        return self.first_look or self.uses_per_word is not None

    def for_language(self, language: str) -> "RunSettings":
        if self.model not in AUTOMATIC_MODELS:
            return self
        return replace(self, model=model_for(language, self.model))


@dataclass(frozen=True, kw_only=True)
class FitOptions:
    """What decides the line. Changing one needs no new measuring."""

    estimator: Estimator = "documents"
    min_frequency: int = 10
    max_rank: int = 20_000
    bin_size: int | None = None
    """`None` is 100, or a twentieth of the words where there are fewer than 2,000."""
    pos: tuple[str, ...] = ()
    """Only words whose commonest part of speech is one of these. "content" stands for four."""
    keep_words: tuple[str, ...] = ()
    drop_words: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        pos = {one.upper() if one.upper() in UNIVERSAL_POS else one for one in _several(self.pos)}
        if content := {one for one in pos if one.lower() == "content"}:
            pos = pos - content | set(CONTENT_POS)
        object.__setattr__(self, "pos", _several(pos))
        for name in ("keep_words", "drop_words"):
            object.__setattr__(self, name, _several(getattr(self, name)))
        check_choice("--estimator", self.estimator, Estimator)
        check_number("--min-frequency", tr("The minimum frequency"), self.min_frequency, 1)
        check_number("--max-rank", tr("The number of words"), self.max_rank, 1)
        check_number("--bin-size", tr("The bin size"), self.bin_size, 1)

    @property
    def filter(self) -> tuple[tuple[str, ...], ...]:
        return self.pos, self.keep_words, self.drop_words


@dataclass(frozen=True, kw_only=True)
class Workers:
    """Given in place of a device. It changes where a run is measured, and never its result."""

    count: int | None = None
    """Start so many on this computer."""
    scheduler: str | None = None
    """Or join this one, which is then sent the corpus's text."""
    device: str = "auto"
    """Each worker's."""
    tls_ca: str | None = None
    tls_cert: str | None = None
    tls_key: str | None = None

    def __post_init__(self) -> None:
        if (self.count is None) == (not self.scheduler):
            raise SettingsError(
                tr("A cluster needs a number of workers or a scheduler's address, and not both."),
                tr("Give one of them."),
            )
        if self.count is not None and not 0 < self.count <= MAX_WORKERS:
            raise SettingsError(
                tr("One computer takes 1 to {} workers.").format(MAX_WORKERS),
                tr("Choose one for each GPU."),
                "--workers",
            )
        if self.tls_ca or self.tls_cert or self.tls_key:
            address = self.scheduler or ""
            address = address if "://" in address or not address else f"tls://{address}"
            if not (self.tls_ca and self.tls_cert and address.startswith("tls://")):
                raise SettingsError(
                    tr("TLS needs a tls:// address, the authority's certificate and your own."),
                    tr("Give all three."),
                )
            object.__setattr__(self, "scheduler", address)


Place = str | Workers
"""Where a run is measured: a device's name, or a cluster."""


@dataclass(frozen=True, kw_only=True)
class Overlay:
    """How several runs are made comparable on one plot."""

    per_million: bool = False
    shared_words: bool = False
    """Each run is fitted again, on only the words that all of them fit."""
    relative: bool = False
    """Each run's diversities are an index, with its median fitted word at 100."""


def parse_layers(text: str) -> tuple[int, ...] | None:
    """Read a list of layers such as "0, 9-12". `None` stands for all of them."""
    if text.strip().lower() == "all":
        return None
    layers: set[int] = set()
    plain = re.sub(r"\s*[-–]\s*", "-", unicodedata.normalize("NFKC", text))
    for part in re.split(r"[\s,、]+", plain.strip(" ,")):
        found = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", part)
        if found is None or int(found[1]) > int(found[2] or found[1]):
            raise SettingsError(
                tr("{!r} is not a list of layers.").format(text),
                tr("Give all, or such as 0, 4, 9-12."),
            )
        layers.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return tuple(sorted(layers))


@dataclass(frozen=True, kw_only=True)
class RatingsSettings:
    """How files become ratings. What is not given is left to the content."""

    language: str | None = None
    encoding: str | None = None
    rating_columns: tuple[str, ...] = ()
    undecided: tuple[str, ...] = ()
    """Further values that mean "cannot decide", such as 0 in a plain table on DURel's scale."""
    skip_bad_rows: bool = False

    def __post_init__(self) -> None:
        checked = ReadSettings(language=self.language, encoding=self.encoding)
        object.__setattr__(self, "language", checked.language)
        for name in ("rating_columns", "undecided"):
            object.__setattr__(self, name, _several(getattr(self, name)))


@dataclass(frozen=True)
class Preset:
    """A named set of settings for reading, measuring and fitting."""

    title: str
    description: str
    reading: ReadSettings
    run: RunSettings
    fit: FitOptions


@dataclass(frozen=True)
class SuggestedModel:
    """A model that Wordspread offers by name."""

    name: str
    alias: str
    title: str
    language: str | None = None
    serves_as: Sequence[str] = ()
    """Which of the automatic models it is, for its language."""
    chosen_for: str = ""
    """The codes of the languages for which it is the automatic one, among multilingual models."""
    size: int = 0
    """Its place among the paper's six sizes, from 1."""
    marks_uses: bool = False
    """Whether it reads one use at a time, between <t> and </t>."""


_ABOUT_PRESETS = {
    "default": (
        tr("Recommended"),
        tr(
            "BERT base for the corpus's language, last layer, uses compared across documents, and "
            "words used 10 times or more."
        ),
    ),
    "paper": (
        tr("As in the paper"),
        tr(
            "Nagata & Tanaka-Ishii's settings: BERT large (for Japanese, Tohoku's), last layer, "
            "pysbd, their estimator, words used more than 100 times, and bins of 100. It needs a "
            "corpus of about a million words or more."
        ),
    ),
}


@cache
def presets() -> dict[str, Preset]:
    tables = tomllib.loads(wordspread_resources.PRESETS.read_text(encoding="utf-8"))
    return {
        name: Preset(
            *_ABOUT_PRESETS[name],
            ReadSettings(**table.get("reading", {})),
            RunSettings(**table.get("run", {})),
            FitOptions(**table.get("fit", {})),
        )
        for name, table in tables.items()
    }


@cache
def suggested_models() -> dict[str, SuggestedModel]:
    tables = tomllib.loads(wordspread_resources.MODELS.read_text(encoding="utf-8"))["model"]
    return {table["name"]: SuggestedModel(**table) for table in tables}


def model_for(language: str, automatic: str = "auto") -> str:
    """Return the language's own model, or else the multilingual one."""
    serving = {
        one.language: one for one in suggested_models().values() if automatic in one.serves_as
    }
    chosen = (one for one in suggested_models().values() if language in one.chosen_for.split())
    return next(chosen, serving.get(language, serving[None])).name


def expanded(path: str | os.PathLike[str]) -> Path:
    """Read ~ as the home folder. Path.expanduser would raise on Word's "~$essay.txt"."""
    return within_reach(Path(os.path.expanduser(path)))  # noqa: PTH111


def full_path(path: str | os.PathLike[str] | None) -> str | None:
    return None if path is None else str(expanded(path).absolute())


def model_title(model: str) -> str:
    known = suggested_models().get(model)
    return known.title if known else Path(model).name


def _full_model_name(model: str) -> str:
    """Return one spelling for each model, so that a run is recognised from any working folder."""
    if not model:
        raise SettingsError(
            tr("No model was named."), tr("Give a model's name or folder."), "--model"
        )
    if model in suggested_models() or model in AUTOMATIC_MODELS:
        return model
    folder = expanded(model)
    if folder.is_dir():
        return str(folder.resolve())
    return next(
        (known.name for known in suggested_models().values() if known.alias == model), model
    )
