"""What a user should know before a training: its time, and what it can teach a model."""

from dataclasses import dataclass

from wordspread.core.coverage import share_text
from wordspread.core.progress import Progress, describe_duration
from wordspread.core.wording import tr
from wordspread.training.curves import Curves
from wordspread.training.material import LEAST_WORDS, Material
from wordspread.training.recipe import TrainSettings

NWJC_WORDS = 22_653_063_443
SMALL_WORDS = 10_000_000
_MANY_PASSES = 100


@dataclass(frozen=True)
class Outlook:
    """What a training would take, said before it starts."""

    settings: TrainSettings
    """With every choice made."""
    curves: Curves
    """As far as it has come."""
    seconds: float
    device: str
    facts: tuple[str, ...]
    caution: str

    @property
    def time(self) -> str:
        step = self.curves.step
        said = tr("{:,} steps will take about {} on the {}.").format(
            (self.settings.steps or 0) - step, describe_duration(self.seconds), self.device
        )
        return said + (tr(" It goes on from step {:,}.").format(step) if step else "")


@dataclass(frozen=True)
class Foreseen(Progress):
    """Progress that carries a training's outlook."""

    outlook: Outlook | None = None


def passes(material: Material, settings: TrainSettings) -> float:
    return (settings.steps or 0) * settings.batch_size / len(material.training)


def words_read(material: Material, settings: TrainSettings) -> int:
    """Count the words that the training reads, each once however often it is read."""
    return max(1, round(material.words * min(1, passes(material, settings))))


def facts(material: Material, settings: TrainSettings) -> tuple[str, ...]:
    vocabulary, unseen = material.vocabulary, material.vocabulary.unseen
    found = [
        tr(
            "It trains on {:,} sentences of “{}” ({:,} words), {:,.1f} times over. Held out: "
            "{:,}. Left out, with under {} words: {:,}."
        ).format(
            len(material.training),
            material.corpus.name,
            material.words,
            passes(material, settings),
            len(material.held_out),
            LEAST_WORDS,
            material.short,
        ),
        tr("The vocabulary has {:,} entries, and covers {} of the corpus’s words.").format(
            len(vocabulary.entries), share_text(material.coverage)
        ),
    ]
    if settings.words and not unseen:
        found.append(tr("The corpus has all {:,} words of the list.").format(len(settings.words)))
    if unseen:
        found.append(
            tr(
                "The corpus lacks {:,} of the list’s {:,} words, such as “{}”. They stay "
                "untrained, and are never measured."
            ).format(len(unseen), len(settings.words), unseen[0])
        )
    return tuple(found)


def caution(material: Material, settings: TrainSettings) -> str:
    words = words_read(material, settings)
    said = tr("NWJC-BERT’s corpus has {:,.0f} times as much text as this model will read.").format(
        float(f"{NWJC_WORDS / words:.2g}")
    )
    if words < SMALL_WORDS:
        said += tr(
            " From so little, a model learns which frequent words stand side by side, and hardly "
            "what any word means. It can show you the workflow, but its results are no evidence "
            "about the language."
        )
    else:
        said += tr(
            " Rare words will be learnt poorly, and small models do not show the law. Test it "
            "against people’s ratings before you draw on it."
        )
    if passes(material, settings) > _MANY_PASSES:
        said += tr(" After so many passes it may know the text by heart: watch for a rising loss.")
    return said
