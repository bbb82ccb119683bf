import random
import re
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordspread import Catalogue, Document, WordspreadError
from wordspread.core.periods import UNDATED, likely_periods, periods_of


def catalogue(values, field="when"):
    documents = [Document(name=f"d{at}", words=10) for at in range(len(values))]
    return Catalogue(documents, [{field: value} if value else {} for value in values])


def names(values, step=None):
    periods = periods_of(catalogue(values), "when", step)
    return [None if at == UNDATED else periods.names[at] for at in periods.of_document]


@given(st.lists(st.integers(-500, 2100), min_size=1), st.integers(1, 120))
def test_a_step_holds_the_numbers_from_its_name_on(years, step):
    assert names(list(map(str, years)), step) == [str(year // step * step) for year in years]


def test_numbers_are_in_the_order_of_their_values_and_count_their_words():
    periods = periods_of(catalogue(["10", "9", "9.0", "100", "\uff19"]), "When")
    assert (periods.names, periods.words.tolist()) == (["9", "10", "100"], [30, 10, 10])


def test_a_document_without_a_date_is_counted_and_named():
    values = ["1850", "c. 1851", "n.d.", "", "1850", "1860"]
    assert names(values, 10) == ["1850", "1850", None, None, "1850", "1860"]
    (note,) = periods_of(catalogue(values), "when").notes()
    assert "2 documents, namely d2, d3." in note


@pytest.mark.parametrize(
    "spelling",
    ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%B %d, %Y", "%d %b %Y", "%Y年%m月%d日",
     "%Y/%m/%d 14:30", "%Y%m%d", "%Y-%m-%dT08:00:00Z"],
)  # fmt: skip
def test_dates_are_in_the_order_of_time_however_they_are_spelt(spelling):
    days = [date(2018, 11, 2) + timedelta(days=17 * number) for number in range(30)]
    # Field by field, since Windows' strftime takes only the letters of its code page.
    texts = [re.sub("%.", lambda field, day=day: day.strftime(field[0]), spelling) for day in days]
    mixed = random.Random(0).sample(texts, len(texts))
    periods = periods_of(catalogue(mixed), "when")
    assert (periods.names, periods.notes()) == (texts, [])
    assert names(texts, 1) == [str(day.year) for day in days]


def test_dates_that_can_be_read_two_ways_are_refused():
    with pytest.raises(WordspreadError, match="whether the day or the month comes first"):
        names(["05/03/2019", "01/04/2019"])
    assert names(["05/03/2019", "01/04/2020"], 1) == ["2019", "2020"]


@pytest.mark.parametrize(
    "order", [["week 2", "week 10"], ["1929-1965", "1970-2015"], ["1950s", "1960s"], ["A1", "B2"]]
)
def test_names_with_numbers_are_in_their_order(order):
    periods = periods_of(catalogue(order[::-1]), "when")
    assert (periods.names, periods.notes()) == (order, [])


def test_a_field_without_an_order_says_so_and_takes_no_step():
    periods = periods_of(catalogue(["news", "Fiction", "fiction"]), "when")
    assert periods.names == ["Fiction", "news"]
    assert "have no order" in periods.notes()[0]
    with pytest.raises(WordspreadError, match="are not numbers"):
        names(["news", "fiction"], 10)


def test_the_likely_periods_are_few_enough_to_read():
    assert likely_periods(catalogue(list(map(str, range(1790, 2027))), "year")) == ("year", 10)
    assert likely_periods(catalogue(["1", "2", "3"], "wave")) == ("wave", None)
    assert likely_periods(catalogue(["news", "fiction"], "genre")) is None
