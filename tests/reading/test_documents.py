"""Books, web pages, Word and PDF."""

import docx
import pytest
from docx.oxml import parse_xml
from hypothesis import given
from hypothesis import strategies as st

from support import frequencies, stored_sentences
from wordspread import WordspreadError
from wordspread.reading.formats.aozora import gaiji
from writers import pdf, saved


@pytest.mark.parametrize("article", ["THIS", "THE"])
def test_gutenberg(study, add, article):
    add(
        f"The licence.\n\nTitle: Owls\n\n"
        f"*** START OF {article} PROJECT GUTENBERG EBOOK\nOWLS ***\n\n"
        "Produced by volunteers\nat home\n\nOWLS\n\n[Illustration: A\nnest]\n\nThey _do_ fly.\n\n"
        f"End of Project Gutenberg's Owls\n\n"
        f"*** END OF {article} PROJECT GUTENBERG EBOOK ***\nTerms."
    )
    assert stored_sentences(study) == ["OWLS", "They do fly."]
    assert study.documents()[0].metadata == {"title": "Owls"}


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("※［＃米印、1-2-8］｜川岸《かわぎし》を歩く", "※川岸を歩く"),
        ("森※［＃「區＋鳥」、第3水準1-94-69］外《おうがい》だ", "森鷗外だ"),
        ("※［＃「口＋世」、U+546D、12-3］と※［＃「謎」、12-3］だ", "呭と〓だ"),
        ("※［＃始め二重山括弧、1-1-52］川※［＃終わり二重山括弧、1-1-53］だ", "《川》だ"),
        ("川［＃「※［＃「木＋世」、第3水準1-85-56］川」に傍点］はいろ／＼だ", "川はいろ〳〵だ"),
        ("［＃２字下げ］〔cafe'〕と〔川〕だ", "caféと〔川〕だ"),
    ],
)
def test_aozoras_notation(study, add, typed, read):
    assert add(typed).formats == ("aozora",)
    assert stored_sentences(study) == [read]


@pytest.mark.parametrize(
    "legend", ["", "-" * 50 + "\n【テキスト中に現れる記号について】\n《》：ルビ\n" + "-" * 50]
)
def test_aozoras_title_legend_and_colophon(study, add, legend):
    colophon = "底本：「全集」\n初出：「雑誌」\n　1915（大正4）年\n入力：某\n"
    body = "　夏は短かった。「もう秋だ。」と言った。\n" * 2000
    add(f"夏\n某\n\n{legend}\n{body}\n{colophon}".replace("\n", "\r\n").encode("cp932"))
    assert stored_sentences(study) == ["夏は短かった。", "「もう秋だ。」と言った。"] * 2000
    assert study.documents()[0].metadata == {"title": "夏", "author": "某", "year": "1915"}


def test_aozora_without_its_title_keeps_its_first_lines(add):
    assert add(("夏は短かった" * 40 + "。\n") * 9 + "底本：某\n", format="aozora").sentences == 9


@given(st.integers(1, 2), st.integers(0, 99), st.integers(0, 99))
def test_a_gaiji_is_the_character_at_its_position_or_nothing(plane, row, cell):
    found = gaiji(f"「字」、第4水準{plane}-{row}-{cell}")
    position = [0x8F] * (plane - 1) + [0xA0 + row, 0xA0 + cell]
    assert not found or list(found.encode("euc_jis_2004")) == position
    assert found or not (plane == 1 and 16 <= row <= 46 and 1 <= cell <= 94)


def test_html(study, add):
    page = (
        "<html><head><meta charset=iso-8859-1><title>Owls</title><style>p {}</style></head>"
        "<nav><a>Home</a></nav><h1>Owls</h1>"
        "<p>A <b>caf</b>é<sup>[2]</sup> &amp; an\ninn’s owl.<p>We <x-y>le</x-y>ft"
        "<script>var a;</script><ul><li>One<li>Two</ul><p hidden>No</p><footer>Terms</footer>"
        f"{'<font>' * 600}Deep"
    )
    add(page.encode("cp1252"))
    assert stored_sentences(study) == [
        "Owls",
        "A café & an inn’s owl.",
        "We left",
        "One",
        "Two",
        "Deep",
    ]
    assert study.files()[0].notes == {
        "menus and footers": 2,
        "hidden elements": 1,
        "raised note marks": 1,
    }


def test_word_documents_are_read_with_their_changes_accepted(study, add):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Running head"
    paragraph = document.add_paragraph("The ba")
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    for xml in (
        f"<w:ins {space}><w:r><w:t>nk</w:t></w:r></w:ins>",
        f"<w:del {space}><w:r><w:delText>d</w:delText></w:r></w:del>",
    ):
        paragraph._p.append(parse_xml(xml))
    paragraph.add_run("2").font.superscript = True
    paragraph.add_run("unseen").font.hidden = True
    paragraph.add_run("\tshut.")
    document.add_table(1, 2).cell(0, 1).text = "We left."
    add(saved(document), "essay.DOCX")
    assert stored_sentences(study) == ["The bank shut.", "We left."]


def test_pdf_pages_are_joined_without_their_running_heads(study, add):
    bodies = [
        [
            "We wrote a very long letter to the govern-",
            "ment about our dear and well-",
            "known river, which runs past the ri-",
        ],
        ["ver bank and down to the grey sea.", "They never sent us any answer."],
        ["So we went to see them in town."],
    ]
    add(pdf([["Owl Studies", *lines, str(number)] for number, lines in enumerate(bodies, 1)]))
    first, *rest = stored_sentences(study)
    assert "government about our dear and well-known river, which runs past the river bank" in first
    assert len(rest) == 2 and "owl" not in frequencies(study)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf([[], []]), "scanned PDF"),
        (b"%PDF-1.4\nnothing", "PDF is damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "old Office file, or one with a password"),
        (saved(docx.Document())[:2000], "damaged or incomplete"),
    ],
    ids=["scan", "damaged PDF", "old Office", "cut short"],
)
def test_what_cannot_be_read_is_called_what_it_is(add, content, cause):
    with pytest.raises(WordspreadError, match=cause):
        add(content, "paper")
