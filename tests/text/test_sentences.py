import textwrap

import pysbd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordspread
from support import prose, stored_sentences
from wordspread.reading import survey
from wordspread.text.splitters import MAX_SENTENCE, SPLITTERS, pysbd_cuts, split_sentences
from wordspread.text.tokens import Tokeniser

both = pytest.mark.parametrize("splitter", SPLITTERS)


def split(text, splitter):
    return list(split_sentences(text, SPLITTERS[splitter], "en"))


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("We sat on the\nbank of the river.", ["We sat on the bank of the river."]),
        (
            "We sat on the\nbank of the river.\nIt was warm.\nWe left.",
            ["We sat on the bank of the river.", "It was warm.", "We left."],
        ),
        (
            "The bank shut\nWe left early\nIt rained",
            ["The bank shut", "We left early", "It rained"],
        ),
        (
            "the bank shut\nwe left early\nit rained",
            ["the bank shut", "we left early", "it rained"],
        ),
        ("The bank shut\nWe left.", ["The bank shut", "We left."]),
        (
            "The bank shut. The tune is in B♭ major. We left.",
            ["The bank shut.", "The tune is in B♭ major.", "We left."],
        ),
        (
            "CHAPTER I\nWe sat on the bank of a slow and well-\n"
            "known river for most of a long, hot\n"
            "day in June, and talked there with old\nfriends. Then we left.",
            [
                "CHAPTER I",
                "We sat on the bank of a slow and well-known river for most of a long, hot day in "
                "June, and talked there with old friends.",
                "Then we left.",
            ],
        ),
        (
            "A title\nIt rained. We left. It cleared.",
            ["A title", "It rained.", "We left.", "It cleared."],
        ),
    ],
)
def test_line_breaks_are_read_for_what_they_mean(study, add, text, sentences):
    add(text)
    assert stored_sentences(study) == sentences


@pytest.mark.parametrize("width", [30, 72, 120])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n", "\n\n", "\n\r", "\n\f"])
def test_wrapping_and_line_ends_change_nothing(study, add, width, newline):
    text = prose(60)
    clean = add(text, "clean.txt")
    wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in text.split("\n\n"))
    other = add(wrapped.replace("\n", newline), "wrapped.txt")
    assert stored_sentences(study, other) == stored_sentences(study, clean)
    assert study.documents(other)[0].layout == "wrapped"


def test_quoted_mail_is_unwrapped(add):
    lines = textwrap.wrap(prose(60).replace("\n", " "), 70)
    assert add("\n".join(f"> {line}" for line in lines)).sentences in range(58, 62)


def test_lines_of_even_length_in_lower_case_stay_apart(study, add):
    lines = [
        line for line in prose(600).lower().replace("\n\n", " ").split(". ") if 45 < len(line) < 80
    ]
    lines = [line.strip(".\n") + "." * (number % 2) for number, line in enumerate(lines)]
    add("\n".join(lines))
    assert stored_sentences(study) == lines


def test_the_user_can_say_what_line_breaks_mean(add):
    verse = "We sat on the bank of the\nThames and we watched Mr.\nSmith go by."
    assert add(verse, layout="wrapped").sentences == 1
    assert add("We sat on the\nbank of the river.", layout="unwrapped").sentences == 2


def test_a_file_with_a_sentence_to_a_line_keeps_its_own_sentences(study, add):
    lines = [*prose(60).replace(". ", ".\n").replace("\n\n", "\n").splitlines(), "Yes. Two here."]
    assert add("\n".join(lines)).splitters == ("lines",)
    assert stored_sentences(study) == lines
    assert add("\n".join(lines), sentences="pysbd").sentences == len(lines) + 1


def test_the_splitter_follows_the_size_of_the_text_and_is_recorded(study, add, monkeypatch):
    text = prose(50)
    monkeypatch.setattr(survey, "PYSBD_MAX_CHARACTERS", len(text))
    assert add(text.encode("utf-16"), "at the limit.txt").splitters == ("pysbd",)
    assert add(text + "More.", "over it.txt").splitters == ("fast",)
    assert study.documents()[0].splitter == "fast"


def test_control_characters_are_spaces_and_are_counted(study, add):
    add(prose(20) + "\nThe bank\x00 shut.\x1a We left.\n\n\x1c1. A list\xadness.")
    assert stored_sentences(study)[-3:] == ["The bank shut.", "We left.", "1. A listness."]
    document = study.documents()[0]
    assert (document.control_characters, document.invisible_characters) == (3, 1)


@pytest.mark.parametrize("numbers", [12, 500])
def test_a_list_of_references_is_read_at_once(numbers):
    """With pysbd's own pattern, this never ends."""
    text = f"It rose.[{' '.join(['305'] * numbers)}]"
    assert "".join(split(text, "pysbd")) == text


def test_a_footnote_mark_still_ends_its_sentence():
    assert split("It rose.[1, 2][7] Then it fell.", "pysbd") == [
        "It rose.[1, 2][7]",
        "Then it fell.",
    ]


@pytest.mark.parametrize("first", ["‘Well!’ thought she.", "‘Go!’"])
def test_a_closing_mark_stays_with_its_sentence(first):
    assert split(f"{first} We left.", "pysbd") == [first, "We left."]


def test_our_cuts_are_pysbds_own_on_real_text():
    segmenter = pysbd.Segmenter(char_span=True)
    for paragraph in wordspread.sample_paths()[0].read_text(encoding="utf-8").split("\n\n"):
        paragraph = " ".join(paragraph.split())
        assert pysbd_cuts(paragraph, "en") == [
            span.start for span in segmenter.segment(paragraph)[1:]
        ]


@both
def test_a_very_long_paragraph_gives_the_same_sentences(splitter):
    paragraphs = prose(400).strip().split("\n\n")
    apart = [sentence for paragraph in paragraphs for sentence in split(paragraph, splitter)]
    assert split(" ".join(paragraphs), splitter) == apart


@both
@pytest.mark.parametrize("marks", ['""', "“”", "()", "‘’"])
def test_a_long_quotation_is_split(splitter, marks):
    inner = [f"The river number {n} was wide and slow." for n in range(20)]
    sentences = [f"He said, {marks[0]}{inner[0]}", *inner[1:-1], inner[-1] + marks[1]]
    assert split(" ".join(sentences), splitter) == sentences


@both
def test_text_without_punctuation_is_cut_at_a_space(splitter):
    sentences = split(" ".join(["word"] * MAX_SENTENCE), splitter)
    assert max(map(len, sentences)) < 1.1 * MAX_SENTENCE
    assert " ".join(sentences).split() == ["word"] * MAX_SENTENCE


AWKWARD = [
    *"♭♨☉∯ȸᓰ&\"'“”‘’()[]!?.…-\\é😀1 ",
    "The bank",
    " shut. ",
    "Mr. ",
    "e.g",
    "e(g",
    " a) ",
    " 2. ",
]


@both
@settings(max_examples=200)
@given(st.lists(st.sampled_from(AWKWARD), max_size=40).map("".join), st.sampled_from([1, 1, 60]))
def test_no_character_is_lost_and_no_word_is_cut(splitter, text, repeats):
    text = " ".join((text * repeats).split())
    sentences = split(text, splitter)
    assert "".join(sentences).replace(" ", "") == text.replace(" ", "")
    tokeniser = Tokeniser()
    assert tokeniser.tokenise(sentences).forms.tolist() == tokeniser.tokenise([text]).forms.tolist()
