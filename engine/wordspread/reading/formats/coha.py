"""COHA and CCOHA, as running text or a token to a line, with Nagata & Tanaka-Ishii's cleaning."""

import re
from collections.abc import Iterator

from wordspread.core.errors import CorpusError
from wordspread.core.wording import later, tr
from wordspread.reading.formats import spacing
from wordspread.reading.items import Input, Item, Start
from wordspread.text.tokens import Token

_MAX_DOCUMENT_TOKENS = 5_000_000
_NAME = re.compile(r"([a-z]+)_(\d{4})_(\d+)\.txt(?:\.gz)?", re.IGNORECASE)
_ID = re.compile(r"\s*(?:@@|##)(\d+)(?=\s|$)")
_NOISE = re.compile(r"@@\d+\.txt")
_TAG = re.compile(r"</?[A-Za-z][\w-]*/?>")
_NULL = {"", "<nul>", "q!"}
_END = Token("<eos>")
_PARAGRAPH = Token("<p>")


def recognises(lines: list[str], name: str) -> bool:
    first = next((line for line in lines if line.strip()), "")
    if re.match(r"\s*(?:@@\d+|##\d{4,}\s)", first) or any(row[:6] == "<eos>\t" for row in lines):
        return True
    return bool(_NAME.fullmatch(name)) and (
        first.count("\t") in (2, 4) or "@ @ @" in "".join(lines)
    )


def read(file: Input) -> Iterator[Item]:
    named = _NAME.fullmatch(file.source.base_name)
    metadata = {"genre": named[1].lower(), "year": named[2]} if named else {}
    kept = noisy = 0
    for name, tokens in _documents(file):
        if any("@@" in token.text and _NOISE.search(token.text) for token in tokens):
            noisy += 1
            continue
        kept += 1
        yield Start(name, metadata)
        for sentence in _sentences(tokens):
            if any(token.text in ("@", " @") for token in sentence):
                file.note(later("sentences with masked words"))
            else:
                yield sentence
    if noisy and not kept:
        raise CorpusError(
            tr("this holds a string like @@1525.txt, which marks it as noise."),
            tr("It is left out, as in the paper."),
        )
    file.note(later("documents with a string like @@1525.txt"), noisy)


def _documents(file: Input) -> Iterator[tuple[str | None, list[Token]]]:
    """Yield each document whole, since noise at a document's end rules all of it out."""
    name = None
    tokens: list[Token] = []
    known: dict[str, Token | None] = {}
    for number, line in file.lines():
        columns = line.rstrip(" ").split("\t")
        columns = columns[2:] if len(columns) == 5 else columns  # After the text's and row's ids.
        if found := _ID.match(columns[0]):
            if tokens:
                yield name, tokens
            name, tokens, known = found[1], [], {}
            columns = [columns[0][found.end() :]]
        if len(columns) > 1:
            rows = ["\t".join(columns)]
        else:
            rows = _TAG.sub(r" \g<0> ", columns[0]).split()
        for row in rows:
            token = known[row] if row in known else known.setdefault(row, _token(file, row))
            if token is not None:
                tokens.append(token)
            if token is None or token is _PARAGRAPH:
                file.note(later("tags and null rows"))
        if len(tokens) > _MAX_DOCUMENT_TOKENS:
            raise CorpusError(
                tr("line {} is in a document of more than {:,} tokens.").format(
                    number, _MAX_DOCUMENT_TOKENS
                ),
                tr("Start each document with its @@id line."),
            )
    if tokens:
        yield name, tokens


def _token(file: Input, row: str) -> Token | None:
    text, lemma, tag, *_ = [cell.strip() for cell in row.split("\t")] + ["", ""]
    if text == "<eos>":
        return _END
    if text.lower() in ("<p>", "</p>"):
        return _PARAGRAPH
    if text in _NULL or _TAG.fullmatch(text):
        return None
    text = spacing.unescaped(file, text)
    return Token(f" {text}", None if lemma in _NULL else lemma, None if tag in _NULL else tag)


def _sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    marked, start = _END in tokens, 0
    for place, token in enumerate([*tokens, _END]):
        if token is _END or (token is _PARAGRAPH and not marked):
            words = [one for one in tokens[start:place] if one is not _PARAGRAPH]
            yield from [spacing.sentence(words)] if marked else spacing.by_punctuation(words)
            start = place + 1
