import io
import json
import re
import zipfile
from itertools import product
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from trainer.engine.roads.outcome import Outcome, ResultsError, format_results
from trainer.engine.sides import Side, Winner
from trainer.shoe_files import limits
from trainer.shoe_files.exporting import as_csv, as_text
from trainer.shoe_files.importing import load_file, load_text, read_record
from trainer.shoe_files.reading import ColumnError, ImportChoices


def read(record, **choices):
    return read_record(
        load_text(record) if isinstance(record, str) else record, ImportChoices(**choices)
    )


def letters(reading):
    return " ".join(format_results(shoe.outcomes) for shoe in reading.shoes)


def refusal(record, kind=ResultsError):
    with pytest.raises(kind) as caught:
        read(record)
    return str(caught.value)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def repacked(data, name, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w") as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part.endswith(name) else old.read(part))
    return file.getvalue()


@pytest.mark.parametrize(
    "record",
    [
        "bPpT",
        "BPPD",
        "Banker, Player, Player, Draw",
        "B P, P; T",
        "B-P–P/T.",
        "B|P|P|T",
        "Ｂ，Ｐ，Ｐ，Ｔ",
        '["B", "P", "P", "T"]',
        "BANKER player Player tie",
        "Banco, Punto, Punto, Égalité",
        "Banker wins > Player win > player_won > Tie",
        "庄闲闲和",
        "莊家、閒家、閑贏、和局",
        "เจ้ามือชนะ ผู้เล่น เพลเยอร์ เสมอ",
        "뱅커 승, 플레이어, 플, 타이",
        "バンカー、プレイヤーの勝ち、プレーヤー、引き分け",
        "Nhà Cái thắng\nNHÀ CON\nCon\nHòa",
        normalize("NFD", "Cái, Con, Con, Hoà"),
        "B\nP\n\nP\nT\n",
        "B\rP\r\nP\nT",
        "1. Banker\n2. Player\n3) Player\n#4 Tie",
        "Hand 1: B\nHand 2: P\nHand 3: P\nHand 4: T",
        "第1局庄\n第2局闲\n第3局闲\n第4局和",
        "21:01 B\n21:02 P\n21:04 P\n21:05 T",
        "9:01 PM Bank\n9:02 PM Player\n[21:04] Player wins!\n[21:05] Tie",
        "- B\n- P\n- P\n- T",
        "```txt\nBPPT\n```",
        "Shoe 7\nB\nP\nP\nT",
    ],
)
def test_the_ways_of_writing_one_shoe(record):
    assert letters(read(record)) == "BPPT"


@pytest.mark.parametrize(
    "title",
    [
        "Table B",
        "Table: B",
        "Table,B",
        "Dealer: PT",
        "Banker streak night",
        "Player vs Banker",
        "BBQ night",
        "Pit 3",
        "Punto Banco",
        "PUNTO BANCO 2026",
        "Results, table 4",
        "Results (B/P/T)",
        "B = Banker, P = Player, T = Tie",
        "2026-03-01",
        "百家乐记录",
        "sep=;",
        '"Unclosed',
    ],
)
@pytest.mark.parametrize("body", ["BPPT", "B,P,P,T", "B\nP\nP\nT", "No,Winner\n1,B\n2,P\n3,P\n4,T"])
def test_a_titles_letters_are_not_results(title, body):
    reading = read(f"{title}\n\n{body}")
    assert letters(reading) == "BPPT"
    assert reading.notes[0].startswith("This was taken as a title and left out: line 1")


@pytest.mark.parametrize(
    "record",
    [
        "B/P/T\nB\nP\nP\nT",
        "Banker Player Tie\nBPPT",
        "庄闲和\n庄\n闲\n闲\n和",
        "Hand,Banker,Player,Tie\n1,B,,\n2,,P,\n3,,P,\n4,,,T",
    ],
)
def test_a_heading_that_names_the_sides_is_not_results(record):
    reading = read(record)
    assert letters(reading) == "BPPT"
    assert reading.notes[0].startswith("This was taken as a title and left out: line 1")


@pytest.mark.parametrize(
    "record", ["Punto Banco\nBanco Banco Punto", "PB\nBBP", "1. P B\n2. B B P"]
)
def test_a_short_first_shoe_is_not_a_heading(record):
    assert letters(read(record)) == "PB BBP"
    assert letters(read("Player Banker\nTie Tie")) == "PB TT"


@pytest.mark.parametrize(
    ("record", "names"),
    [
        ("Shoe 1 (3 May)\nBPP\nShoe 2 - late\nTB", ["Shoe 1 (3 May)", "Shoe 2 - late"]),
        ("Shoe A\nBPP\nShoe B\nTB", ["Shoe A", "Shoe B"]),
        ("第一靴\n庄闲闲\n第二靴\n和庄", ["第一靴", "第二靴"]),
        ("Shoe 1:\nShoe 2: void\nShoe 3: BPP\nShoe 4: TB", ["Shoe 3", "Shoe 4"]),
        ("Shoe 1\nNo,Result\n1,B\n2,P\n3,P\n\nShoe 2\nNo,Result\n1,T\n2,B", ["Shoe 1", "Shoe 2"]),
        ("Shoe Hand Result\n7    1    B\n7    2    P\n7 3 P\n8 1 T\n8 2 B", ["7", "8"]),
        ("Shoe, Result\n4, B\n, P\n, P\n5, T\n, B", ["4", "5"]),
        ("Shoe,Bets,Results\n1,PPP,BPP\n2,BB,TB", ["1", "2"]),
        ("BPP\n\nTB", ["", ""]),
        ("1,B,P,P\n2,T,B,", ["1", "2"]),
        ('"1";"B";"P";"P"\n"2";"T";"B"', ["1", "2"]),
        ("1.0\tBPP\n2.0\tTB", ["1.0", "2.0"]),
        ("Shoe 8: B P P\nShoe 9: T B", ["Shoe 8", "Shoe 9"]),
        ("Monday, table 2: BPP\n2026-03-03, TB", ["Monday, table 2", "2026-03-03"]),
        ("Shoe 1\nB\nP\nP\n\nShoe 2:\nT B", ["Shoe 1", "Shoe 2"]),
        ("Shoe,1,2,3\n1,B,P,P\n2,T,B,", ["1", "2"]),
        ("Shoe,Results\n1,B,P,P\n2,T,B", ["1", "2"]),
        ("Shoe,Results,Note\na,BPP,dull\nb,TB,", ["a", "b"]),
        ("Shoe #,Winner\n4,B\n,P\n,P\n5,T\n,B", ["4", "5"]),
        ("靴号,结果\n1,庄\n1,闲\n1,闲\n靴号,结果\n2,和\n2,庄", ["1", "2"]),
    ],
)
def test_several_shoes(record, names):
    reading = read(record)
    assert letters(reading) == "BPP TB"
    assert [shoe.name for shoe in reading.shoes] == names


def test_headings_such_as_h1_are_not_slips():
    assert letters(read("Date,Shoe,H1,H2,H3\n1/3,1,B,P,P\n2/3,2,T,B,B")) == "BPP TBB"


def test_lines_can_be_joined_and_a_record_reversed():
    reading = read("BPP\nTB")
    assert letters(reading.joined()) == "BPPTB"
    assert letters(reading.reversed()) == "BT PPB"


@pytest.mark.parametrize(
    "record",
    [
        "Bet,Result\nP,B\nP,P\nB,P\nB,T",
        "Result,Winner\nwon,B\nlost,P\nwon,P\npush,T",
        "Player,Banker,Who\n3,7,B\n9,1,P\n8,0,P\n5,5,T",
        "Exported,today\n\nNo;Outcome;\n1;B;\n;;\n2; P ;\n3;P;\n4;T;\n;;\n",
        'No,"long\nheading",Winner\n1,"a, b",B\n2,,P\n3,"two\nlines",P\n4,,T',
        "| No | Result |\n|---|---|\n| 1 | B |\n| 2 | P |\n| 3 | P |\n| 4 | T |",
        "Hand  Bet  Result\n1  P  Banker\n2  P  Player\n3  B  Player\n4  B  Tie",
        "Bet placed,Actual result\nP,B\nP,P\nB,P\nB,T",
        "Hand,B/P/T\n1,B\n2,P\n3,P\n4,T",
        "P,B,W\n3,7,B\n9,1,P\n8,0,P\n5,5,T",
        "Table,B\nDealer,Pat\nHand,Result\n1,B\n2,P\n3,P\n4,T",
        "Hand,Result\n1,B\n2,P\n3,P\n4,T\n\nBanker,1\nMost wins,Player",
        "Table,Won\nD,B\nD,P\nD,P\nD,D",
        "Player,Banker,Call\n3,7,B\n,5,\n9,1,P\n8,0,P\n5,5,T",
        "21:01,7,B\n21:02,8,P\n21:04,9,P\n21:05,10,T",
        "Hand,Result\n1,B\n2,P\n3,P\n4,T\nTotal,Banker,1\nTotal,Player,2",
        "Hand,Result\n1.0,B\n2.0,P\n3.0,P\n4.0,T\n,Banker,1\n,Player,2",
        "Result,Note\nB,\nP,\nP,\nT,\n\nBanker,1\nPlayer,2\nTie,1",
        "รอบ,ผล\n1,เจ้ามือ\n2,ผู้เล่น\n3,ผู้เล่น\n4,เสมอ",
        "회차,결과\n1,뱅커\n2,플레이어\n3,플레이어\n4,타이",
    ],
)
def test_the_result_column_is_found(record):
    assert letters(read(record)) == "BPPT"


@pytest.mark.parametrize(
    ("record", "column", "cause"),
    [
        ("Result,Outcome\nB,P\nP,P\nT,B", "2", "are equally likely"),
        ("Left,Right\nB,P\nP,P\nT,B", "right", "may be bets or settings"),
        ("Shoe 1,Shoe 2\nB,P\nP,P\nT,B", "2", "may be bets or settings"),
        ("B,P\nP,P\nT,B", "2", "may be bets or settings"),
        ("Hand,Who\n1,P\n2,P\n3,B", "2", "may be bets or settings"),
        ("局,誰\n1,閒\n2,閒\n3,莊", "誰", "Column 2 ('誰')"),
        ("My bets\nPlayer\nPlayer\nBanker", "1", "Column 1 ('My bets')"),
        ("Player,Choice\n1,P\n2,P\n3,B", "2", "Column 2 ('Choice')"),
        ("Player,Side\nAnn,P\nBo,P\nCy,B", "2", "Column 2 ('Side')"),
        ("7,P,mine\n8,P,\n9,B,yours", "2", "may be bets or settings"),
        ("Player,Banker,Side,Stake\n1,2,P,5\n3,4,P,5\n5,6,B,5", "3", "may be bets or settings"),
        ("Backed,Came in\nPlayer,no\nPlayer,yes\nBanker,no", "1", "bets and whether they won"),
        ("Player,W\nPlayer,L\nBanker,W", "1", "bets and whether they won"),
        ("下注,输赢\n闲,赢\n闲,输\n庄,赢", "下注", "bets and whether they won"),
        ('{"base": 10, "pattern": "PPB"}', "pattern", "may be bets or settings"),
        ('{"plan": {"sequence": ["P", "P", "B"]}}', "1", "may be bets or settings"),
        ('[{"n": 1, "aim": "P"}, {"aim": "P"}, {"aim": "B"}]', "aim", "may be bets or settings"),
        ('[{"w": "P", "seats": [{"on": "T"}]}, {"w": "P"}, {"w": "B"}]', "w", "Column 1 ('w')"),
    ],
)
def test_winners_that_are_not_plainly_named_wait_for_a_choice(record, column, cause):
    assert cause in refusal(record, ColumnError)
    assert letters(read(record, column=column)) == "PPB"


def test_a_slip_at_the_top_of_a_picked_column_is_not_a_heading():
    with pytest.raises(ColumnError, match="line 2, column 2, 'void'"):
        read("No,Who\n1,void\n2,B\n3,P", column="2")


def test_the_command_lists_the_columns_to_choose_from(cli, tmp_path):
    (file := tmp_path / "log.csv").write_text("Hand,Who\n1,B\n2,P")
    assert "--column: 1 ('Hand'), 2 ('Who')." in cli("roads", "--file", file).err


@pytest.mark.parametrize(
    ("record", "shoes"),
    [
        ("Shoe,Hand,Result\n7,1,B\n9,1,P\n7,2,T\n9,2,P", {"7": "BT", "9": "PP"}),
        ("Shoe,Hand,Result\n7,9,B\n9,5,P\n7,8,T\n9,4,P\n7,7,B", {"7": "BTB", "9": "PP"}),
        ("Player,Shoe,Result\n6,7,B\n7,9,P\n8,7,T\n0,7,B", {"7": "BTB", "9": "P"}),
        ("Table,Result\nA,B\nB,P\nａ,T\nB,P", {"A": "BT", "B": "PP"}),
        (
            "桌号,靴号,结果\n3,1,庄\n5,1,闲\n3,1,和\n3,2,闲",
            {"3, 1": "BT", "5, 1": "P", "3, 2": "P"},
        ),
    ],
)
def test_the_rows_of_several_tables_are_gathered_by_shoe(record, shoes):
    reading = read(record)
    assert {name: format_results(outcomes) for name, outcomes in reading.shoes} == shoes
    assert "gathered by shoe" in reading.notes[-1]


@pytest.mark.parametrize(
    ("record", "shoes"),
    [
        ("Shoe,Hand,Result\n1,1,B\n1,2,P\n2,1,T\n1,1,P", "BP T P"),
        ("Table,Hand,Result\nA,1,B\nC,1,P\nA,2,B\nA,1,T\nC,2,P", "BB PP T"),
        ("Shoe,Result\n" + "1,B\n" * 60 + "2,P\n1,T", "B" * 60 + " P T"),
    ],
)
def test_a_name_that_is_used_again_starts_another_shoe(record, shoes):
    reading = read(record)
    assert letters(reading) == shoes
    assert "comes back" in reading.notes[-1]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Banker Super 6", "B(total-6)"),
        ("BANKER_LUCKY_SIX", "B(total-6)"),
        ("Banker (Dragon 7)", "B(total-7)"),
        ("playerPanda8", "P(total-8)"),
        ("Player wins, 9 over 7", "P(total-9)"),
        ("Tie at 0", "T(total-0)"),
        ("Player Natural 8", "P(natural total-8)"),
        ("庄幸运6", "B(total-6)"),
        ("閒 例牌", "P(natural)"),
        ("庄 闲对", "B(player-pair)"),
        ("闲赢+庄对", "P(banker-pair)"),
        ("和（莊對、閒對）", "T(player-pair banker-pair)"),
        ("Banker (Player Pair)", "B(player-pair)"),
    ],
)
@pytest.mark.parametrize("layout", ["{0}\nT", "Hand\tResult\n1\t{0}\n2\tT", '["{0}", "T"]'])
def test_what_follows_a_winner(written, meant, layout):
    assert [as_text(shoe.outcomes) for shoe in read(layout.format(written)).shoes] == [meant + "T"]


@pytest.mark.parametrize(
    "record",
    [
        "0120110",
        "My shoe\n1 2 2 1 3 1",
        "1,1\n2,2\n3,1\n4,1\n5,2",
        "Hand,Result,Cards\n1,0,4\n2,1,6\n3,1,5\n4,-1,4",
        "1,2,0,1\n" * 150,
        '[{"result": 1}, {"result": 2}, {"result": 1}, {"result": 3}]',
    ],
    ids=range(6),
)
def test_number_codes_are_refused_as_codes(record):
    assert "These are number codes" in refusal(record)


def test_columns_are_picked_by_heading_or_number():
    record = "Day,Left,Right\nMon,B,P\nMon,P,P\nTue,T,B"
    assert letters(read(record, column="left", shoe_column="1")) == "BP T"
    with pytest.raises(ColumnError, match="'Middle' is not one column"):
        read(record, column="Middle")


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("", "No results"),
        ("Dear diary\nnothing happened", "No results"),
        ("Hand,Result\n", "No results"),
        ("BPPXB", "line 1, column 4, 'X'"),
        ("BPPXB\nBBP", "line 1, column 4, 'X'"),
        ("B P ? B\nBBP", "line 1, column 5, '?'"),
        ("B,P,X,B\nP,P,B,T", "line 1, column 5, 'X'"),
        ("B,X", "line 1, column 3, 'X'"),
        ("X\nB\nP", "line 1, column 1, 'X'"),
        ("bankr\nplayer", "line 1, column 1, 'bankr'"),
        ("1 void\n2 B\n3 P", "line 1, column 3, 'void'"),
        ("B\nvoid\nP", "line 2, column 1, 'void'"),
        ("BBPPB good shoe\nPPB", "line 1, column 7, 'good'"),
        ("3B\n2P", "line 1, column 1, '3'"),
        ("1. B\n2.\n3. P", "line 2, column 1, '2'"),
        ("B8 P9", "line 1, column 2, '8' is not a result. A bare number"),
        ("莊、莊對、閒", "'莊對' names a pair, but not who won"),
        ("Hand,Result\n1,B\n2,Banker Pair", "'Banker Pair' names a pair"),
        ("Result,Winning total\nT,0\nB,0", "line 3, column 2, '0' does not suit"),
        ("No,Result\n1,void\n2,B\n3,P", "line 2, column 2, 'void'"),
        ("No,Result\n1,B\n2,BP\n3,P", "line 3, column 2, 'BP'"),
        ("No,Result\n1,B\n" + "2,\n" * 6 + "3,P", "missing from 6 rows, starting at line 3"),
        ('No,Result,Note\n1,B,"oops\n2,P,\n3,P,', "line 2, the quotation marks"),
        ("No,Bet,Result,Outcome\n1,B,won,19\n2,P,lost,-20", "No column holds the winners"),
        ("Winner,Share\nPlayer,0.44\nBanker,0.46\nTie,0.1", "totals for each winner"),
        ("Banker,40\nPlayer,35\nTotal,75", "totals for each winner"),
        ("Banker,Player,Tie\n46%,45%,9%", "totals for each winner"),
        ("A title\n" * 101 + "BPP", "the limit of 100 title lines"),
        pytest.param(
            "Result,Note\nB,\nP," + "x" * 200_000, "line 3, a cell passes", id="long cell"
        ),
        ('{"shoes": [["B", "P"],\n["B"', "JSON is broken or cut short at line 2"),
        ('{"winner": "B"}\n{"winner": "P"}\n{"winner', "JSON is broken or cut short at line 3"),
        pytest.param('{"a":' * 100_000, "JSON is broken", id="deep JSON"),
        ('{"results": ["B", "P", "X"]}', "item 3 of 'results', 'X'"),
        ('{"banker": 40, "player": 35}', "No results"),
        ("B,P,B,P\nB,,B,P\n,,B,", "From line 1, this looks like a Big Road"),
        ("Bet,Stake\nB,10\nP,20", "No column holds the winners"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\2" + bytes(range(256)), "neither text nor an xlsx"),
        (b"\xd0\xcf\x11\xe0 and so on", "old xls"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(record, message):
    assert message in refusal(record)


@pytest.mark.parametrize(
    "record",
    ["B3\nR9\nG1", "RBBGR", "BBBR", "red\nblue\nblue", "红蓝蓝", "No,Result\n1,R\n2,B\n3,B"],
)
def test_colours_are_refused_because_b_would_be_blue(record):
    assert "look like colours, where B would mean blue (Player)" in refusal(record)


@pytest.mark.parametrize(
    ("record", "note"),
    [
        ("Hand,Result\n3,B\n2,P\n1,P", "from 3 to 2, so the record may be newest first"),
        ("3,B\n2,P\n1,P", "from 3 to 2, so the record may be newest first"),
        ("1. B\n2. P\n4. P", "from 2 to 4, so coups may be missing"),
        ("Hand,Result\n1,B\n2,P\n3,P\n4,\n5,", "no coup, so they were left out: line 5; line 6."),
        ("Banker Super 6, Player", "Of endings such as Super 6"),
        ("No,Result\n1,B\n2,\n3,P", "no coup, so they were left out: line 3."),
        ("BPDB", "D or Draw was read as a tie"),
        ("No,Result\n1,Draw\n2,Banker", "D or Draw was read as a tie"),
        ("BPPB" * 10 + "\n" + "PBBT" * 10 + "\nPP", "join them"),
        ("1,1,B\n1,2,P\n1,3,P\n2,1,T", "from 3 to 1, so there may be more than one shoe"),
        ("B\n" * 70 + "\n" + "P\n" * 70, "140 coups, more than a real shoe holds"),
        ("B\nP\nPP\nT", "join them"),
        ("BPPB\n" * 2 + "PBB\n" * 4, "as on a Bead Plate"),
        ("1,B,P,,T\n2,B,B,P,B", "between results were skipped: line 1."),
        ("Result,Tue\nB,B\nP,\nP,\nT,", "Column 2 ('Tue')"),
        ("Shoe 1\nBP\nShoe 2\nShoe 3\nPP", "have no results: 'Shoe 2'"),
        ("Result,Natural\nB,8\nP,", "Column 2 ('Natural') has values"),
    ],
)
def test_doubts_are_noted(record, note):
    assert note in " ".join(read(record).notes)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *product(["Café\nBanco Punto Égalité\n"], ["cp1252", "utf-8", "utf-16-be"]),
        *product(["庄闲和", "局,结果\n1,庄\n2,闲\n3,和"], ["gbk", "utf-8-sig", "utf-16"]),
        *product(["莊閒和", "星期五晚上\n莊\n閒\n和"], ["big5", "gbk", "utf-8", "utf-32"]),
        *product(["星期五晚上\nBPT"], ["big5", "gbk"]),
        ("局,結果,備註\n1,莊,曱甴路\n2,閒,\n3,和,", "big5hkscs"),
        ("바카라 기록\n뱅커\n플레이어\n타이", "cp949"),
        ("バカラの記録\nバンカー\nプレイヤー\nタイ", "cp932"),
        ("บันทึกบาคาร่า\nเจ้ามือ\nผู้เล่น\nเสมอ", "cp874"),
        *product(["No\tResult\n1\tB\n2\tP\n3\tT\n"], ["utf-16", "utf-16-le"]),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(text, encoding, line_end):
    reading = read(text.replace("\n", line_end).encode(encoding))
    assert letters(reading) == "BPT"
    assert reading.notes == read(text).notes


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("gbk", "庄闲和"),
        ("gbk", "莊閒和"),
        ("big5", "莊閒和"),
        ("big5", "莊閑和"),
        ("utf-8", "庄闲和"),
    ],
)
def test_every_short_record_is_read_though_gbk_and_big5_share_bytes(encoding, words):
    for count, gap in product((1, 2, 3), ("", "\n", "，")):
        for shoe in product("BPT", repeat=count):
            text = gap.join(words["BPT".index(letter)] for letter in shoe)
            if encoding != "gbk" or text.strip("庄\n"):  # The next test has these.
                assert letters(read(text.encode(encoding))) == "".join(shoe)


def test_a_refusal_names_the_encoding_that_was_chosen():
    record = "庄庄".encode("gbk")  # These bytes are sound UTF-8 too.
    assert "The text was read as UTF-8." in refusal(record)
    assert letters(read(record, encoding="gbk")) == "BB"
    assert "read as Big5" in refusal("莊閒和莊閒錯".encode("big5"))
    assert "read as" not in refusal("莊閒和莊閒錯") + refusal(b"BPX")


def test_chinese_names_are_not_taken_for_korean():
    assert read("星期五: BPPT\n星期六: BBPT".encode("gbk")).shoes[0].name == "星期五"


def test_an_encoding_can_be_named():
    record = "Jörg’s shoe: BPPT".encode("mac_roman")
    assert read(record, encoding="mac_roman").shoes[0].name == "Jörg’s shoe"
    with pytest.raises(ResultsError, match="'klingon' is not an encoding"):
        read(record, encoding="klingon")


@pytest.mark.parametrize(
    ("value", "shoes"),
    [
        (["B", "Player", "闲", "tie"], "BPPT"),
        ([["B", "P"], ["P", "T"], ["T", "B"]], "BP PT TB"),
        (["BPP", "TB"], "BPP TB"),
        ({"name": "Pat", "results": "BPPT"}, "BPPT"),
        ({"data": {"shoes": [["B", "P", "P"], ["T", "B"]]}}, "BPP TB"),
        ({"shoes": {"Monday": ["B", "P", "P"], "Friday": ["T", "B"]}, "odds": [5]}, "BPP TB"),
        ({"shoe_1": "BPP", "shoe_2": "TB", "pattern": "BPBP"}, "BPP TB"),
        ([{"winner": "B", "seats": [{"result": "Tie"}]}, {"winner": "P", "seats": []}], "BP"),
        ([{"plan": "B", "hands": [{"winner": "P", "bets": [{"on": "T"}]}]}], "P"),
        ({"guesses": ["P", "P"], "results": ["B", "T"]}, "BT"),
        ([{"bet": "P", "winner": "B"}, {"bet": "P", "winner": "T", "cards": [{"a": 1}]}], "BT"),
        ([{"id": at, "result": {"winner": each}} for at, each in enumerate("BPP")], "BPP"),
        ([{"shoe": 1}, {"shoe": 1, "result": "P"}, {"shoe": 2}, {"shoe": 2, "result": "T"}], "P T"),
        ([{"winner": "B"}, {"winner": "B"}], "BB"),
        ([{"shoe": 1, "results": ["B", "P", "P"]}, {"shoe": 2, "results": ["T", "B"]}], "BPP TB"),
        ([{"hands": [{"winner": "B"}, {"winner": "P"}]}, {"hands": [{"winner": "T"}]}], "BP T"),
        ([["Hand", "Winner"], [1, "B"], [2, "P"]], "BP"),
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_json(value, shoes, indent):
    assert letters(read(json.dumps(value, indent=indent))) == shoes


@pytest.mark.parametrize(
    ("record", "shoes"),
    [
        ('{"hand": 1, "winner": "B"}\r\n\r\n{"hand": 2, "winner": "P"}\r\n', "BP"),
        ('```json\n// Friday\n[["B", "P", "P"], ["T", "B"]]\n```', "BPP TB"),
        ("[['B', 'P', 'P'], ['T', 'B']]", "BPP TB"),
        ('["B", "P"]\n["P", "T"]\n["T", "B"]', "BP PT TB"),
    ],
)
def test_json_lines_and_lists_as_they_are_pasted(record, shoes):
    assert letters(read(record)) == shoes


def test_one_column_may_name_the_pairs():
    record = "局,結果,對子\n1,莊,閒對\n2,閒,\n3,和,雙對"
    assert as_text(read(record).shoes[0].outcomes) == "B(player-pair)PT(player-pair banker-pair)"


def test_a_json_records_pairs_are_read():
    record = [{"winner": "B", "bankerPair": True}, {"winner": "P", "bankerPair": False}]
    assert [each.pairs for each in read(json.dumps(record)).shoes[0].outcomes] == [
        {"banker"},
        set(),
    ]


def test_a_formula_gives_its_saved_value_or_is_named():
    record = workbook(Log=[["No", "Result"], [1, "B"], [2, '="P"'], [3, "T"]])
    assert letters(read(record)) == "BT"
    assert "no saved value, so they count as empty: sheet 'Log', cell B3." in read(record).notes[-1]
    saved = repacked(
        record,
        "sheet1.xml",
        lambda xml: re.sub(rb'"B3">.*?</c>', b'"B3" t="str"><f>"P"</f><v>P</v></c>', xml),
    )
    assert (letters(read(saved)), len(read(saved).notes)) == ("BPT", 1)
    assert "no saved value" in refusal(workbook(Log=[['="B"'], ['="P"']]))


@pytest.mark.parametrize(
    ("part", "root"),
    [
        ("sheet1.xml", b"<worksheet"),
        ("workbook.xml", b"<workbook "),
        ("styles.xml", b"<styleSheet"),
    ],
)
def test_a_workbook_that_declares_an_xml_entity_is_refused(part, root):
    entity = b'<!DOCTYPE root [<!ENTITY b "B">]>' + root
    record = repacked(WORKBOOK, part, lambda xml: xml.replace(root, entity))
    assert "declares XML entities" in refusal(record)


def test_whole_numbers_stored_with_a_point_are_whole_numbers():
    rows = [["Shoe", "Hand", "Result", "Banker pair"], [4, 1, "B", 1], [4, 3, "P", 0]]
    record = repacked(workbook(Log=rows), "sheet1.xml", lambda xml: xml.replace(b"</v>", b".0</v>"))
    assert read(record) == read(workbook(Log=rows))
    assert [(name, as_text(shoe)) for name, shoe in read(record).shoes] == [
        ("4", "B(banker-pair)P")
    ]
    assert "from 1 to 3" in read(record).notes[-1]


def test_a_workbook_is_read_sheet_by_sheet():
    record = workbook(
        About=[["My records"]],
        March=[["Table B"], [], ["Shoe", "Result"], [1, "Banker"], [], [1, "Tie"], [2, "P"]],
        April=[[1, "B", "P", "P"], [2, "T", "B", "B", "P"]],
    )
    reading = read(record)
    assert letters(reading) == "BT P BPP TBBP"
    assert reading.notes[-1] == "No winners were found in these, so they were left out: 'About'."


def test_times_are_not_coup_numbers():
    assert not read("21:01 B\n21:02 P\n21:04 P").notes


def test_a_workbooks_totals_and_legend_are_not_shoes():
    record = workbook(
        Log=[["B"], ["P"], ["P"], ["T"]],
        Totals=[["Side", "Wins"], ["Banker", 1], ["Player", 2], ["Tie", 1]],
        Key=[["B", "Banker"], ["P", "Player"], ["T", "Tie"]],
    )
    reading = read(record)
    assert letters(reading) == "BPPT"
    assert reading.notes == [
        "No winners were found in these, so they were left out: 'Totals'; 'Key'."
    ]


def test_a_workbooks_mistake_is_named_by_its_cell():
    assert "sheet 'Log', cell C1, 'X'" in refusal(workbook(Log=[["B", "P", "X", "B"]]))


def test_rows_beyond_a_workbooks_stated_size_are_read():
    record = workbook(Log=[["B"], ["P"], ["T"]])
    record = repacked(record, "sheet1.xml", lambda xml: xml.replace(b"A1:A3", b"A1:A1"))
    assert letters(read(record)) == "BPT"


@pytest.mark.parametrize(
    ("limit", "value", "record"),
    [
        ("MOST_LINES", 2, "\n\n\nB"),
        ("LARGEST_JSON", 5, '{"a": "BB"}'),
        ("MOST_SHOES", 2, "BB\nPP\nTT"),
        ("MOST_COUPS_IN_ALL", 5, "BB\nPP\nTT"),
        ("LARGEST_UNPACKED_WORKBOOK", 1000, workbook(Log=[["B"]])),
        ("LARGEST_WORKBOOK_EXTRAS", 1000, workbook(Log=[["B"]])),
        ("MOST_WORKBOOK_ROWS", 2, workbook(Log=[["B"], [], ["P"]])),
        ("MOST_WORKBOOK_CELLS", 2, workbook(Log=[["B", "P", "T"]])),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isupper() else "",
)
def test_limits_are_kept(monkeypatch, limit, value, record):
    monkeypatch.setattr(limits, limit, value)
    assert "limit of" in refusal(record, limits.LimitError)


def test_the_longest_shoe_is_read_and_one_more_coup_is_not():
    assert read("B\n" * limits.MOST_COUPS).coups == limits.MOST_COUPS >= 10_000
    assert "20,000 coups a shoe" in refusal("B" * (limits.MOST_COUPS + 1))
    assert "characters a line" in refusal("B" * (limits.LONGEST_LINE + 1))
    with pytest.raises(limits.LimitError):
        read(("B" * limits.MOST_COUPS + "\n") * 2).joined()


def test_an_oversized_file_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "LARGEST_FILE", 3)
    (tmp_path / "big").write_text("BBBB")
    with pytest.raises(limits.LimitError):
        read(load_file(tmp_path / "big"))


def test_progress_is_reported_and_can_cancel():
    shares = []

    def cancel_half_way(share):
        shares.append(share)
        if share > 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        read_record(b"BPPT" * 20 + (b"\n" + b"BPPT" * 20) * 3000, report=cancel_half_way)
    assert 0.5 < max(shares) < 0.6


outcomes = st.builds(
    Outcome,
    st.sampled_from(Winner),
    st.frozensets(st.sampled_from(Side)),
    st.booleans(),
    st.just(()),
    st.none() | st.integers(0, 9),
).filter(lambda each: each.total is None or each.total >= (8 if each.natural else 1))


@given(st.lists(outcomes, min_size=1), st.sampled_from([as_text, as_csv]))
def test_whatever_is_exported_is_imported(shoe, export):
    assert [each.outcomes for each in read(export(shoe).encode()).shoes] == [shoe]


def gives_a_reading_or_a_clear_error(data):
    try:
        shoes = read_record(data).shoes
    except ResultsError as error:
        return 0 < len(str(error)) < 400 and "\n" not in str(error)
    return bool(shoes) and all(shoe.outcomes for shoe in shoes)


pieces = [*'BPTX1,,;\t"\n\n\r :-(|庄\0', "Result", "Shoe", "Shoe 2", "Bet", "Natural", "tie", "yes"]
pieces += [*"[]{}D", '"B"', '{"a":']
near_misses = st.lists(st.sampled_from(pieces), max_size=40).map("".join)


@settings(max_examples=500)
@given(
    st.binary() | st.builds(str.encode, near_misses, st.sampled_from(["utf-8", "utf-16", "gbk"]))
)
def test_arbitrary_bytes_give_a_reading_or_a_clear_error(data):
    assert gives_a_reading_or_a_clear_error(data)


WORKBOOK = workbook(Log=[["No", "Result"], [1, "B"], [2, "P"]])


@settings(max_examples=60)
@given(
    st.sampled_from(["sheet1.xml", "workbook.xml", "sharedStrings.xml", "styles.xml"]),
    st.integers(0, 700),
    st.binary(max_size=3),
)
def test_a_damaged_workbook_gives_a_reading_or_a_clear_error(part, at, noise):
    damaged = repacked(WORKBOOK, part, lambda xml: xml[:at] + noise + xml[at + 2 :])
    assert gives_a_reading_or_a_clear_error(damaged)


def test_a_big_road_drawn_with_spaces_is_refused():
    assert "looks like a Big Road" in refusal("B P B P B P\n  P B   B\n    B\n")
    assert letters(read("B P B P B\nP P B B\n")) == "BPBPB PPBB"


@pytest.mark.parametrize(
    ("record", "warning"),
    [
        ("Result,Count\nB,3\nP,1\nB,2\n", "how often a result repeats"),
        ("1,2,3\n" + "B,P,B\nP,P,T\n" * 5, "results run down the columns"),
    ],
)
def test_a_record_that_may_mean_something_else_says_so(record, warning):
    assert warning in " ".join(read(record).notes)
