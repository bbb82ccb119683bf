"""Test Zipf's meaning-frequency law with contextual word vectors.

    study = wordspread.Study("speeches.wordspread")
    study.add("speeches/")
    study.run()
    print(study.fit().summary())

The names below are the Python API. Importing it does not import torch.
"""

from wordspread.analysis.law import Fit, Line, Verdict
from wordspread.analysis.ledger import Ledger
from wordspread.analysis.words import Status, WordTable
from wordspread.corpus.metadata import Catalogue
from wordspread.corpus.word_lists import english_function_words, read_word_list
from wordspread.errors import StoppedError, WordspreadError
from wordspread.export.provenance import Result
from wordspread.export.results import (
    export_bins,
    export_documents,
    export_figure,
    export_files,
    export_words,
)
from wordspread.progress import Estimate, Progress, finish
from wordspread.records import Corpus, Document, Run
from wordspread.sample import sample_paths
from wordspread.settings import FitOptions, ReadSettings, RunSettings, presets
from wordspread.study import Study

__all__ = [
    "Catalogue",
    "Corpus",
    "Document",
    "Estimate",
    "Fit",
    "FitOptions",
    "Ledger",
    "Line",
    "Progress",
    "ReadSettings",
    "Result",
    "Run",
    "RunSettings",
    "Status",
    "StoppedError",
    "Study",
    "Verdict",
    "WordTable",
    "WordspreadError",
    "english_function_words",
    "export_bins",
    "export_documents",
    "export_figure",
    "export_files",
    "export_words",
    "finish",
    "presets",
    "read_word_list",
    "sample_paths",
]
