"""The lexemes for a model's vocabulary: a plain list, a table's column, or WLSP2UniDic."""

import os
from contextlib import closing

from wordspread.core.errors import CorpusError
from wordspread.core.settings import expanded, full_path
from wordspread.core.wording import tr
from wordspread.reading.archives import Archives
from wordspread.reading.files import find_sources, printable
from wordspread.reading.lists import read_list
from wordspread.text.unidic import find_unidic

MAX_LEXEME = 200


def read_lexeme_list(
    path: str | os.PathLike[str], language: str, unidic: str | None = None
) -> tuple[tuple[str, ...], int]:
    """Return the file's lexemes, and how many of its ids UniDic lacks."""
    path = expanded(path)
    with closing(Archives()) as archives:
        sources = list(find_sources([path], archives))
        try:
            words, are_ids = read_list(sources, language)
            if len(longest := max(words, key=len)) > MAX_LEXEME:
                raise CorpusError(
                    tr("“{}…” is too long for a word.").format(longest[:30]),
                    tr("Write a word on each line."),
                )
            return _named(words, full_path(unidic)) if are_ids else (tuple(sorted(set(words))), 0)
        except CorpusError as error:
            raise error.about(printable(path.name)) from None


def lost_ids(number: int) -> str:
    return tr("That UniDic lacks {:,} of the list’s ids, which are left out.").format(number)


def _named(ids: list[str], unidic: str | None) -> tuple[tuple[str, ...], int]:
    dictionary, wanted = find_unidic(unidic), {one.removesuffix(".0") for one in ids}
    lexemes = dictionary.lexemes_by_id()
    if not (found := wanted & lexemes.keys()):
        raise CorpusError(
            tr("this list gives lexemes by their ids, and {} has none of them.").format(
                dictionary.name
            ),
            tr("Choose the folder of a UniDic of version 2.2 or later to look them up in."),
            "--unidic",
        )
    return tuple(sorted({lexemes[one] for one in found})), len(wanted - found)
