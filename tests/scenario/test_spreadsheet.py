"""Tables from CSV files, as spreadsheets and people save them."""

import pytest

from pelican_bayes.scenario.comments import without_comments
from pelican_bayes.scenario.mistakes import Refusal, Source
from pelican_bayes.scenario.reader import read_scenario
from pelican_bayes.scenario.spreadsheets.table_files import table_files
from tests.scenario.reading import read

SCENARIO = """\
title: Bands
hypotheses: {ill: {short: Has it}, well: }
evidence:
  e:
    outcomes: {lo: {short: under 15}, hi: the level is high}
    counts: table.csv  # from the study
    observed: hi
"""
YES_OR_NO = SCENARIO.replace("    outcomes", "    # ").replace("observed: hi", "observed: no")
CLEAN = ",lo,hi\nill,10,30\nwell,1200,60\n"


@pytest.fixture
def with_table(tmp_path):
    def source(table, text=SCENARIO):
        (tmp_path / "table.csv").write_bytes(table.encode() if isinstance(table, str) else table)
        return Source(str(tmp_path / "a.yaml"), text)

    return source


def counts(scenario):
    rows = scenario.base.spec.evidence["e"].counts.values()
    return [[number.value for number in row.values()] for row in rows]


@pytest.mark.parametrize(
    "table",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\n;lo;hi\nill;10;30\nwell;1 200;60",
        'level,well,ill\nhi,60,30\nlo,"1,200",10\n',
        "ill,lo,hi\nill,10,30\nwell,1200,60\n",
        "Table 2,,\n,,\n,Under 15, The level is high\n"
        "\nHas it, 10.0, 30\nWELL,1200,60\n,,\nSource: us\n",
        ',lo,hi,Total\nill,10,30,40\nwell,1200,60,"1,260"\nTotal,1210,90,1300\n',
        ",,lo,hi,notes,\n0,ill,10,30,see below,\n1,well,1200,60,,\n",
        "hi,lo,\n30,10,ill\n60,1200,well\n",
    ],
)
def test_the_same_table_however_it_is_saved(with_table, table):
    assert counts(read_scenario(with_table(table))) == [[10, 30], [1200, 60]]


@pytest.mark.parametrize("heading", ["yes,no", "Positive,Negative", "TRUE,FALSE", "Test +,Test −"])
def test_a_two_by_two_table(with_table, heading):
    source = with_table(CLEAN.replace("lo,hi", heading), YES_OR_NO)
    assert counts(read_scenario(source)) == [[10, 30], [1200, 60]]


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("", "line 1: no row has the headings"),
        (CLEAN.replace("1200", "1,200"), "line 3: this row has a number with no heading"),
        (CLEAN.replace("1200", "1.200"), 'line 3: under "lo", cannot use "1.200"'),
        (CLEAN.replace("30", ""), 'line 2: under "hi", the cell is empty'),
        (CLEAN.replace("30", "#REF!"), 'line 2: under "hi", cannot read "#REF!"'),
        (CLEAN.replace("30", "75%"), 'cannot read "75%" as a count'),
        (CLEAN.replace("well", "wel"), 'line 3: there is no hypothesis called "wel". Did you'),
        (CLEAN.replace("hi", "high"), 'line 1: there is no outcome called "high"'),
        (CLEAN + "ill,1,1\n", 'line 4: "ill" is there twice'),
        (",lo,hi\nill,10,30\n", 'there is no row for "well"'),
        (",ill,well\nlo,10,1200\nhi,30,x\n", 'line 3: under "well", cannot read "x"'),
        (CLEAN + "Total,1210,91\n", 'for "hi" add up to 90, but the total says 91'),
        (",lo,hi,Total\nill,10,30,41\nwell,1,1,2\n", 'line 2: the counts for "ill" add up to 40'),
        (CLEAN + ",,\n" * 10_000, "limit of 30,000 cells"),
        (CLEAN.replace("ill", "é").encode("latin-1"), "not saved as UTF-8"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_faulty_table_is_refused_at_its_own_line(with_table, table, words):
    with pytest.raises(Refusal, match=r"a\.yaml:6:13: ") as refused:
        read_scenario(with_table(table))
    assert words in str(refused.value)


@pytest.mark.parametrize(
    ("name", "words"),
    [("tabel.csv", 'Did you mean "table.csv"?'), ("../table.csv", "must be beside its scenario")],
)
def test_a_file_that_is_not_beside_the_scenario(with_table, name, words):
    with pytest.raises(Refusal) as refused:
        read_scenario(with_table(CLEAN, SCENARIO.replace("table.csv", name)))
    assert words in str(refused.value)


def test_a_table_that_could_be_either_way_round(with_table):
    text = YES_OR_NO.replace("    # ", "    depends_on: u\n    # ").replace(
        "short: Has it", "prior: 5%"
    )
    with pytest.raises(Refusal, match="either way round"):
        read_scenario(with_table(",yes,no\nyes,1,2\nno,3,4\n", text + "unseen: {u: {prior: 5%}}"))


@pytest.mark.parametrize(
    "change",
    [
        "{counts: {well: [1, 1]}}",
        "{Counts: 'other one.CSV'}",
        "{label: it counts, counts: other one.CSV}",
    ],
)
def test_the_files_are_known_and_the_published_scenario_needs_none(with_table, tmp_path, change):
    (tmp_path / "other one.CSV").write_text(",lo,hi\nill,10,30\nwell,1,1\n")
    source = with_table(CLEAN, f"{SCENARIO}what_if: {{w: {{evidence: {{e: {change}}}}}}}\n")
    scenario = read_scenario(source)
    named = ["other one.CSV", "table.csv"] if "other" in change else ["table.csv"]
    assert table_files(source) == [tmp_path / name for name in named]
    published = read(without_comments(scenario))
    assert (published.inline_tables, counts(published)) == ({}, counts(scenario))
    answers = [str(s.what_ifs["w"].solution["posterior",]) for s in (scenario, published)]
    assert answers == ["30/31"] * 2
