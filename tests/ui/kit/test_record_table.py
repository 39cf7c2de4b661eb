from trainer.ui.kit.record_table import Column, Table


def test_a_column_is_as_wide_as_qt_needs_for_its_widest_cell(launch):
    app = launch("odds")
    table = Table[str]("Edges", Column("Bet", str, wide=True), Column("Wins", str, figure=True))
    app.qtbot.addWidget(table)
    table.show_records(["45.86%", "12–20 to 1"])
    table.show()
    assert table.columnWidth(1) >= table.sizeHintForColumn(1)


def test_more_records_are_fetched_as_they_are_reached(qtbot):
    table = Table[int]("Numbers", Column("Number", str, wide=True))
    qtbot.addWidget(table)
    table.show_fetched(lambda limit, skip: range(100)[skip:][:limit])
    assert len(table.records) < 100
    while table.model().canFetchMore(table.rootIndex()):
        table.model().fetchMore(table.rootIndex())
    assert list(table.records) == list(range(100))


def test_a_long_text_gets_more_lines_when_its_column_narrows(qtbot):
    columns = Column("Question", str, wide=True, wraps=True), Column("Time", lambda _: "1.0 s")
    table = Table[str]("Answers", *columns)
    qtbot.addWidget(table)
    table.show_records(["Banker 7 after the Player stood", "Player 5"])
    table.resize(180, 200)
    table.show()
    qtbot.waitUntil(lambda: table.rowHeight(0) > table.rowHeight(1))
