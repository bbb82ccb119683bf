"""Write files in each format, for the tests and the import benchmark."""

import csv
import html
import io
import json
import re
import textwrap
import zipfile
import zlib

import docx
import xlsxwriter


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def saved(document):
    data = io.BytesIO()
    document.save(data)
    return data.getvalue()


def workbook(**sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "dd/mm/yy"}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return data.getvalue()


def delimited(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def pdf(pages):
    """Each page is a list of lines."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for lines in pages:
        shown = "".join(f"<{line.encode('cp1252').hex()}> Tj T* " for line in lines)
        content = f"BT /F 10 Tf 12 TL 50 780 Td {shown}ET"
        objects.append(
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] "
            f"/Resources << /Font << /F 3 0 R >> >> /Contents {len(objects) + 2} 0 R >>"
        )
        objects.append(f"<< /Length {len(content)} >>\nstream\n{content}\nendstream")
    body, places = "%PDF-1.4\n", []
    for number, content in enumerate(objects, 1):
        places.append(f"{len(body):010} 00000 n \n")
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return (
        f"{body}xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{''.join(places)}"
        f"trailer << /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF"
    ).encode()


def swelling_pdf(size):
    """A PDF whose one page unpacks to so many bytes of text."""
    packed = zlib.compress(b"BT /F 10 Tf " + b"(the bank shut) Tj T* " * (size // 22) + b"ET")
    stream = b"<< /Length %d /Filter /FlateDecode >>\nstream\n%b\nendstream" % (len(packed), packed)
    # The stream is the last object, so the places of the others stay right.
    start, _, end = re.split(rb"(<< /Length.*endstream)", pdf([["x"]]), flags=re.DOTALL)
    body = start + stream + end.partition(b"xref")[0]
    return body + re.sub(
        rb"startxref\n\d+", b"startxref\n%d" % len(body), end[end.index(b"xref") :]
    )


def swollen(kind, part, before, filling):
    """A Word or Excel file, with `filling` put before some bytes in one of its parts."""
    data = io.BytesIO()
    with (
        zipfile.ZipFile(
            io.BytesIO(WRITERS[kind](["The bank shut.", "We sat on the bank."]))
        ) as plain,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name in plain.namelist():
            content = plain.read(name)
            archive.writestr(name, content.replace(before, filling + before, name == part))
    return data.getvalue()


def _tokens(sentence):
    return re.findall(r"\w+(?:['’]\w+)*|\S", sentence)


def _paragraphs(sentences):
    return [" ".join(sentences[start : start + 5]) for start in range(0, len(sentences), 5)]


def _wrapped(sentences):
    return "\n\n".join(
        textwrap.fill(text, 70, break_on_hyphens=False) for text in _paragraphs(sentences)
    )


def _each(sentences, token, start="", end="\n"):
    return "".join(
        start + "".join(token(number, one) for number, one in enumerate(_tokens(text), 1)) + end
        for text in sentences
    )


def _docx(sentences):
    document = docx.Document()
    last = document.add_paragraph()
    for text in _paragraphs(sentences):
        last.insert_paragraph_before(text)
    return saved(document)


def _pdf(sentences):
    lines = _wrapped(sentences).split("\n")
    return pdf([lines[start : start + 60] for start in range(0, len(lines), 60)])


def _rows(sentences):
    return [("id", "text"), *enumerate(_paragraphs(sentences))]


def _blocks(sentences):
    return "".join(f"<p>{html.escape(text)}</p>\n" for text in _paragraphs(sentences))


# From sentences to a file's content. Each has the same words as the sentences.
WRITERS = {
    "text": _wrapped,
    "gutenberg": lambda sentences: (
        "Title: A\n\n*** START OF THE PROJECT GUTENBERG EBOOK A ***\n\n"
        f"{_wrapped(sentences)}\n\n*** END OF THE PROJECT GUTENBERG EBOOK A ***\nThe licence."
    ),
    "bnc": lambda sentences: "<bncDoc><teiHeader/><wtext>{}</wtext></bncDoc>".format(
        _each(sentences, lambda _, t: f'<w c5="NN1" hw="x">{html.escape(t)} </w>', "<s>", "</s>\n")
    ),
    "tei": lambda sentences: f"<TEI><teiHeader/><text>{_blocks(sentences)}</text></TEI>",
    "conllu": lambda sentences: _each(
        sentences, lambda number, t: f"{number}\t{t}\t{t.lower()}\tNOUN\tNN\t_\t0\troot\t_\t_\n"
    ),
    "vertical": lambda sentences: _each(
        sentences,
        lambda _, t: f"{html.escape(t)}\tNN\t{html.escape(t.lower())}\n",
        "<s>\n",
        "</s>\n",
    ),
    "tagged": lambda sentences: _each(sentences, lambda _, t: f"{t}_NN "),
    "coha": lambda sentences: "".join(
        f"@@{start}\n" + _each(sentences[start : start + 1000], lambda _, t: f"{t} ", end="") + "\n"
        for start in range(0, len(sentences), 1000)
    ),
    "lang8": lambda sentences: "".join(
        json.dumps([str(start), "1", "English", "Korean", sentences[start : start + 10], []]) + "\n"
        for start in range(0, len(sentences), 10)
    ),
    "docx": _docx,
    "pdf": _pdf,
    "html": lambda sentences: f"<!DOCTYPE html><title>A</title>{_blocks(sentences)}",
    "csv": lambda sentences: delimited(_rows(sentences)),
    "tsv": lambda sentences: delimited(_rows(sentences), "\t"),
    "xlsx": lambda sentences: workbook(Sheet1=_rows(sentences)),
    "jsonl": lambda sentences: "".join(
        json.dumps({"id": number, "text": text}) + "\n" for number, text in _rows(sentences)[1:]
    ),
}
