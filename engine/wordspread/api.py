"""The Python API, which is reached as `wordspread.NAME`."""

from wordspread.analysis.charts import Chart
from wordspread.analysis.diagnostics import diagnose
from wordspread.analysis.law import Fit, Line, Verdict
from wordspread.analysis.ledger import Ledger
from wordspread.analysis.result import Result
from wordspread.analysis.slopes import slope_gap
from wordspread.analysis.words import Status, WordTable
from wordspread.core.errors import StoppedError, WordspreadError
from wordspread.core.metadata import Catalogue
from wordspread.core.progress import Estimate, Progress, finish
from wordspread.core.records import Corpus, Document, UseId
from wordspread.core.run_records import QueuedRun, Run
from wordspread.core.settings import (
    FitOptions,
    Overlay,
    RatingsSettings,
    ReadSettings,
    RunSettings,
    Workers,
    presets,
)
from wordspread.corpora.sample import sample_paths
from wordspread.experiments import plans
from wordspread.experiments.changes import Changes, find_changes
from wordspread.experiments.contrast import Contrast
from wordspread.experiments.contrast_uses import compare, sides_of
from wordspread.experiments.control import find_control
from wordspread.experiments.dictionary import dictionary_test
from wordspread.experiments.keywords import keywords
from wordspread.experiments.queue import Queue
from wordspread.experiments.report import write_report
from wordspread.experiments.slopes import trend
from wordspread.experiments.within_sense import within_sense
from wordspread.export.caption import caption
from wordspread.export.charts import export_chart
from wordspread.export.figure_style import FigureStyle
from wordspread.export.overlay import overlaid
from wordspread.export.ratings import (
    export_agreement,
    export_pairs,
    export_rated_clusters,
    export_scatter,
    export_tanglegram,
)
from wordspread.export.results import (
    export_bins,
    export_documents,
    export_figure,
    export_files,
    export_fits,
    export_words,
)
from wordspread.export.senses import export_senses, export_time_line
from wordspread.export.uses import (
    export_clusters,
    export_dendrogram,
    export_durel,
    export_lines,
    export_map,
    export_vectors,
)
from wordspread.models.folders import declare_lexemes
from wordspread.ratings.comparing import compare_ratings
from wordspread.ratings.comparison import Agreement, Comparison
from wordspread.ratings.reading import read_ratings
from wordspread.ratings.records import Ratings
from wordspread.reading.lexeme_lists import read_lexeme_list
from wordspread.reading.word_lists import english_function_words, read_word_list
from wordspread.salvaging import Salvaged, salvage
from wordspread.study import Study
from wordspread.training.recipe import TRAINING_PRESETS, TrainSettings
from wordspread.training.train import Training, train_model
from wordspread.uses.clusters import Cluster, Clustering, cluster
from wordspread.uses.collocates import CollocateOptions, Collocates, collocates
from wordspread.uses.concordance import Concordance, Use
from wordspread.uses.nearest_words import nearest_words
from wordspread.uses.ordering import sort_lines
from wordspread.uses.sense_edits import renaming, splitting
from wordspread.uses.sense_shares import SenseShares, sense_shares
from wordspread.uses.sense_summary import summarise_senses
from wordspread.uses.senses import Senses, Source, assign_senses
from wordspread.uses.time_line import TimeLine, time_charts, time_line
from wordspread.uses.use_map import UseMap
from wordspread.vectors.cuda_build import fetch_cuda
from wordspread.vectors.segment_scores import Cuts, score_cuts

__all__ = [
    "TRAINING_PRESETS",
    "Agreement",
    "Catalogue",
    "Changes",
    "Chart",
    "Cluster",
    "Clustering",
    "CollocateOptions",
    "Collocates",
    "Comparison",
    "Concordance",
    "Contrast",
    "Corpus",
    "Cuts",
    "Document",
    "Estimate",
    "FigureStyle",
    "Fit",
    "FitOptions",
    "Ledger",
    "Line",
    "Overlay",
    "Progress",
    "Queue",
    "QueuedRun",
    "Ratings",
    "RatingsSettings",
    "ReadSettings",
    "Result",
    "Run",
    "RunSettings",
    "Salvaged",
    "SenseShares",
    "Senses",
    "Source",
    "Status",
    "StoppedError",
    "Study",
    "TimeLine",
    "TrainSettings",
    "Training",
    "Use",
    "UseId",
    "UseMap",
    "Verdict",
    "WordTable",
    "WordspreadError",
    "Workers",
    "assign_senses",
    "caption",
    "cluster",
    "collocates",
    "compare",
    "compare_ratings",
    "declare_lexemes",
    "diagnose",
    "dictionary_test",
    "english_function_words",
    "export_agreement",
    "export_bins",
    "export_chart",
    "export_clusters",
    "export_dendrogram",
    "export_documents",
    "export_durel",
    "export_figure",
    "export_files",
    "export_fits",
    "export_lines",
    "export_map",
    "export_pairs",
    "export_rated_clusters",
    "export_scatter",
    "export_senses",
    "export_tanglegram",
    "export_time_line",
    "export_vectors",
    "export_words",
    "fetch_cuda",
    "find_changes",
    "find_control",
    "finish",
    "keywords",
    "nearest_words",
    "overlaid",
    "plans",
    "presets",
    "read_lexeme_list",
    "read_ratings",
    "read_word_list",
    "renaming",
    "salvage",
    "sample_paths",
    "score_cuts",
    "sense_shares",
    "sides_of",
    "slope_gap",
    "sort_lines",
    "splitting",
    "summarise_senses",
    "time_charts",
    "time_line",
    "train_model",
    "trend",
    "within_sense",
    "write_report",
]
