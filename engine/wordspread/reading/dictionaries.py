"""How many senses each word has: from WordNet's own files, or from the user's table."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from wordspread.core.errors import CorpusError
from wordspread.core.settings import ReadSettings, field_name
from wordspread.core.wording import tr
from wordspread.reading.archives import Archives
from wordspread.reading.files import Source, find_sources, printable
from wordspread.reading.formats import table
from wordspread.reading.items import Input
from wordspread.reading.tables import open_table

MAX_BYTES = 200 * 10**6

# WordNet's rules of detachment, for each part of speech: an ending, and what takes its place.
_ENDINGS = {
    "noun": "s> ses>s xes>x zes>z ches>ch shes>sh men>man ies>y",
    "verb": "s> ies>y es>e es> ed>e ed> ing>e ing>",
    "adj": "er> est> er>e est>e",
    "adv": "",
}
_WORD = re.compile(r"words?|lemmas?|lexemes?|headwords?|entry|単語|語|語彙素|見出し語?")
_SENSES = re.compile(
    r"(?:n_|num_|number_of_)?(?:senses|meanings|synsets)|sense_count|polysemy|語義数"
)
_KIND = re.compile(r"u?pos|part_of_speech|word_class|category|tag|homograph|homonym|品詞")
_COUNT = re.compile(r"\d{1,4}(?:[.,]0*)?")


@dataclass(frozen=True)
class Dictionary:
    """A source of each word's number of senses."""

    name: str
    senses: Callable[[str], int]
    """0 for a word that it lacks."""
    of_form: Callable[[str], int] | None = None
    """Where it knows inflections itself."""


def read_dictionary(path: Path, language: str, encoding: str | None = None) -> Dictionary:
    with closing(Archives()) as archives:
        sources = list(find_sources([path], archives))
        files = {
            source.base_name.lower(): Input(source, ReadSettings(encoding=encoding), language)
            for source in sources
            if len(sources) == 1 or not source.skipped
        }
        try:
            if any(source.size > MAX_BYTES for source in sources):
                raise CorpusError(
                    tr("this is over {} MB.").format(MAX_BYTES // 10**6), tr("Choose a dictionary.")
                )
            if len(sources) == 1 and not sources[0].base_name.startswith("index."):
                return _table(sources[0], *files.values())
            return _wordnet(files, sources)
        except CorpusError as error:
            raise error.about(printable(path.absolute().name)) from None


def _key(word: str) -> str:
    return unicodedata.normalize("NFKC", word).replace("’", "'").replace("_", " ").lower()


def _wordnet(files: dict[str, Input], sources: Sequence[Source]) -> Dictionary:
    names = Counter(source.base_name.lower() for source in sources)
    if wrong := [f"index.{pos}" for pos in _ENDINGS if names[f"index.{pos}"] != 1]:
        raise CorpusError(
            tr("there is {} {} here.").format(
                tr("more than one") if names[wrong[0]] else tr("no"), wrong[0]
            ),
            tr("Choose WordNet's dict folder, or one table of words and their numbers of senses."),
        )
    index: dict[str, dict[str, int]] = {pos: {} for pos in _ENDINGS}
    irregular: dict[str, dict[str, list[str]]] = {pos: {} for pos in _ENDINGS}
    name = "WordNet"
    for pos in _ENDINGS:
        for number, line in files[f"index.{pos}"].lines():
            cells = line.split()
            if line.startswith(" ") or not cells:  # The licence.
                name = found[0] if (found := re.search(r"WordNet \d\.\d+", line)) else name
            elif len(cells) < 3 or not cells[2].isdecimal():
                raise CorpusError(
                    tr("index.{}, line {}: this is no entry.").format(pos, number),
                    tr("Get it again."),
                )
            else:
                index[pos][_key(cells[0])] = int(cells[2])
        exceptions = files.get(f"{pos}.exc")
        for _, line in exceptions.lines() if exceptions else ():
            form, *lemmas = map(_key, line.split() or [""])
            irregular[pos].setdefault(form, []).extend(lemmas)

    def of_form(word: str) -> int:
        """Return the senses of every lemma that it can be a form of."""
        word = _key(word)
        listed = any(word in forms for forms in irregular.values())
        return sum(
            index[pos].get(lemma, 0)
            for pos in _ENDINGS
            for lemma in {word, *(irregular[pos].get(word, ()) if listed else _stems(word, pos))}
        )

    return Dictionary(
        name, lambda word: sum(one.get(_key(word), 0) for one in index.values()), of_form
    )


def _stems(word: str, pos: str) -> Iterable[str]:
    """Yield a word's stems.

    They need three letters, or "as" would be the plural of "a", except for a few short verbs.
    """
    for rule in _ENDINGS[pos].split():
        ending, base = rule.split(">")
        stem = word.removesuffix(ending) + base
        short = pos == "verb" and stem in ("be", "do", "go") and word.endswith(("ing", "oes"))
        if word.endswith(ending) and not word.endswith("ss") and (len(stem) > 2 or short):
            yield stem


def _table(source: Source, file: Input) -> Dictionary:
    """Read a table of senses.

    A word has the sum of its rows only where a column tells their parts of speech apart.
    """
    if source.skipped:
        raise source.skipped
    rows = list(table.filled_rows(enumerate((cells for _, cells in open_table(file)), 1)))
    if all(len(cells) == 1 for _, cells in rows):
        rows = [(number, cells[0].rsplit(maxsplit=1)) for number, cells in rows]
    start, word, senses, kinds = _layout([cells for _, cells in rows])
    entries: dict[tuple[str, ...], tuple[int, int]] = {}
    for number, cells in rows[start:]:
        if start and cells == rows[start - 1][1]:
            continue  # The header again.
        count, *entry = (_key("".join(cells[at : at + 1])) for at in (senses, word, *kinds))
        if not _COUNT.fullmatch(count) or not entry[0]:
            raise CorpusError(
                tr("row {} has “{}”.").format(number, ", ".join(cells)[:60]),
                tr("Give it a word and a whole number of senses, or take it out."),
            )
        value = int(re.split("[.,]", count)[0])
        first, known = entries.setdefault(tuple(entry), (number, value))
        if known != value:
            raise CorpusError(
                tr("rows {} and {} give “{}” different numbers of senses.").format(
                    first, number, entry[0][:60]
                ),
                tr(
                    "Give a word one row with its total, or one for each part of speech, with a "
                    "column named pos."
                ),
            )
    counts: Counter[str] = Counter()
    for (spelt, *_), (_, value) in entries.items():
        counts[spelt] += value

    def senses_of(spelt: str) -> int:
        key = _key(spelt)  # UniDic writes 私-代名詞, and a table need not.
        return counts[key] or (counts[key.partition("-")[0]] if key >= "ぁ" else 0)

    return Dictionary(source.name, senses_of)


def _layout(rows: list[list[str]]) -> tuple[int, int, int, list[int]]:
    """Return the first row of entries, and the columns of words, senses and word classes."""
    for place, cells in enumerate(rows[:20]):
        words, senses, kinds = (
            [at for at, text in enumerate(cells) if pattern.fullmatch(field_name(text))]
            for pattern in (_WORD, _SENSES, _KIND)
        )
        if words and len(senses) == 1:
            return place + 1, words[0], senses[0], kinds
    # Any other header may name frequencies or ranks, so only titles may come before the entries.
    place = next((at for at, cells in enumerate(rows) if sum(map(bool, cells)) > 1), len(rows))
    if max(map(len, rows[place:]), default=0) == 2:
        numbers = [bool(_COUNT.fullmatch(text)) for text in rows[place]]
        if sum(numbers) == 1:
            return place, numbers.index(False), numbers.index(True), []
    raise CorpusError(
        tr("it is not plain which columns hold the words and their numbers of senses."),
        tr("Name them word and senses."),
    )
