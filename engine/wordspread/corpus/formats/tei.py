"""TEI: running text, or sentences and tokens where the file marks them."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wordspread.corpus.formats import spacing
from wordspread.corpus.formats.xml_events import START, TEXT, Event, events, subtree, text_at
from wordspread.corpus.reading import Input, Item, Start
from wordspread.corpus.tokens import Token, plain_tokens
from wordspread.settings import UNIVERSAL_POS

_TOKENS = {"w", "pc", "c"}
# Every other element ends a passage.
_INLINE = set(
    """abbr add addName anchor bibl cb choice code corr country damage date distinct emph ex expan
    foreign forename g gap gloss hi ident lb lem app measure mentioned milestone name num orgName
    orig pb persName phr placeName ptr q quote rb ref reg roleName rs ruby said seg settlement sic
    soCalled space subst supplied surname term time title unclear cl m mw am em i b span pause vocal
    incident kinesic shift genName nameLink geogName region restore surplus unit email cit
    """.split()  # noqa: SIM905
)
_LEFT_OUT = {
    "note": "notes",
    "fw": "running heads",
    "speaker": "speakers' names",
    "del": "deletions",
    "rdg": "variant readings",
    "rt": "ruby readings",
    **dict.fromkeys(["desc", "figDesc", "index"], "editors' descriptions"),
    **dict.fromkeys(["facsimile", "standOff", "linkGrp", "spanGrp", "binaryObject", "fs"], ""),
}
_UNEDITED = {"sic", "orig", "abbr"}


def read(file: Input) -> Iterator[Item]:
    stream, passage = events(file), _Passage(file)
    name, sentences = None, 0
    for kind, value, attributes in stream:
        if kind == TEXT:
            passage.add_text(value)
        elif kind == START and value in _TOKENS:
            passage.add_token(_token_text(stream), attributes)
        elif kind == START and value == "teiHeader":
            yield Start(name, _metadata(subtree(stream, value)))
        elif kind == START and value in _LEFT_OUT:
            subtree(stream, value)
            file.note(_LEFT_OUT[value], bool(_LEFT_OUT[value]))
        elif kind == START and value == "choice":
            _add_choice(file, passage, subtree(stream, value))
        elif value == "s":
            sentences += 1 if kind == START else -1
            if sentences == (kind == START):
                yield from passage.end(is_sentence=kind != START)
        elif value in ("lb", "pb", "cb") and attributes.get("break") == "no":
            passage.join()
        elif value in ("lb", "gap", "space", "pause") or (sentences and value not in _INLINE):
            passage.add_text(" " if kind == START else "")
        elif value not in _INLINE:
            yield from passage.end()
            if value in ("TEI", "TEI.2"):
                name = attributes.get("xml:id") or attributes.get("id")


def _token_text(stream: Iterator[Event]) -> str:
    text, depth = "", 1
    for kind, value, attributes in stream:
        if kind == TEXT:
            text += value
        elif kind == START and (value in _LEFT_OUT or value == "choice"):
            element = subtree(stream, value)
            text += "".join(_edited(element).itertext()) if value == "choice" else ""
        else:
            text = text.rstrip() if attributes.get("break") == "no" else text
            depth += 1 if kind == START else -1
            if not depth:
                break
    return text


def _edited(choice: Element) -> Element:
    return next((one for one in choice if one.tag not in _UNEDITED), next(iter(choice), choice))


def _add_choice(file: Input, passage: "_Passage", choice: Element) -> None:
    file.note("unedited alternatives", max(0, len(choice) - 1))
    chosen = _edited(choice)
    tokens = [one for one in chosen.iter() if one.tag in _TOKENS]
    for token in tokens:
        passage.add_token("".join(token.itertext()), token.attrib)
        passage.add_text(token.tail or "")
    if not tokens:
        passage.add_text("".join(chosen.itertext()))


class _Passage:
    """Gathers the text and the tokens since the last end of a block or a sentence."""

    def __init__(self, file: Input) -> None:
        self.file = file
        self.parts: list[str | tuple[str, dict[str, str]]] = []
        self.tokens = 0
        self.joining = self.spaced = False

    def add_text(self, text: str) -> None:
        if text := text.lstrip() if self.joining else text:
            self.joining = False
            self.parts.append(text)

    def add_token(self, text: str, attributes: dict[str, str]) -> None:
        if text.isspace():
            self.add_text(text)
        elif text:
            self.tokens += 1
            self.joining = False
            self.parts.append((text, attributes))
            if self.tokens > spacing.MAX_SENTENCE_TOKENS:
                raise spacing.endless(f"“{text[:30]}”")

    def join(self) -> None:
        """A line or a page ends within a word."""
        if self.parts and isinstance(last := self.parts[-1], str):
            self.parts[-1] = last.rstrip().removesuffix("-")
        self.joining = True

    def end(self, *, is_sentence: bool = False) -> Iterator[Item]:
        parts, tokens, self.parts, self.tokens = self.parts, self.tokens, [], 0
        if not tokens:
            text = "".join(part for part in parts if isinstance(part, str))
            if text and not text.isspace():
                yield self.file.passage(self.file.unwrapped(text), "own" if is_sentence else None)
        elif is_sentence:
            yield spacing.sentence(self._tokens(parts))
        else:
            yield from spacing.by_punctuation(self._tokens(parts))

    def _tokens(self, parts: list[str | tuple[str, dict[str, str]]]) -> list[Token]:
        texts = [part if isinstance(part, str) else part[0] for part in parts]
        # With no white space anywhere, only `join` says anything about the spacing.
        self.spaced = self.spaced or any(text != text.strip() for text in texts)
        unspaced = self.file.language in ("ja", "zh")
        tokens: list[Token] = []
        space = joined = False
        for part, text in zip(parts, texts, strict=True):
            space = space or text[:1].isspace()
            spelt = " ".join(self.file.clean.records(text).split())
            attributes = {} if isinstance(part, str) else part[1]
            if spelt:
                join = attributes.get("join")
                before = " " if space or not self.spaced else ""
                if joined or join in ("left", "both") or (unspaced and not spelt[0].isascii()):
                    before = ""
                if isinstance(part, str):
                    tokens += map(Token, plain_tokens(before + spelt))
                else:
                    tokens.append(_token(before + spelt, attributes))
                space, joined = text[-1].isspace(), join in ("right", "both")
        return tokens


def _token(text: str, attributes: dict[str, str]) -> Token:
    tag = attributes.get("pos") or attributes.get("type") or attributes.get("ana", "").lstrip("#")
    universal = attributes.get("msd", "").partition("UPosTag=")[2].partition("|")[0]
    pos = universal if universal in UNIVERSAL_POS else None
    return Token(text, attributes.get("lemma") or None, tag or None, pos)


def _metadata(header: Element) -> dict[str, str]:
    dates = (
        found.get("when") or text_at(found, ".")
        for path in (
            ".//creation//date",
            ".//bibl[@type='firstEdition']//date",
            ".//sourceDesc//date",
        )
        for found in header.iterfind(path)
    )
    metadata = {
        "title": text_at(header, ".//titleStmt/title"),
        "author": text_at(header, ".//titleStmt/author", ".//sourceDesc//author"),
        "date": next(filter(None, dates), ""),
        "keywords": text_at(header, ".//textClass/keywords"),
        "class": text_at(header, ".//textClass/classCode"),
    }
    described = header.iterfind(".//textDesc/*")
    return metadata | {one.tag: one.get("key") or one.get("type", "") for one in described}
