import pytest

from trainer.ui.kit.labels import LastSentences


@pytest.mark.parametrize(
    ("first", "last"),
    [
        ("You usually take 1.3 s. " * 9, "One case is left."),
        ("你通常用时很短。" * 19, "还剩一种情形。"),
    ],
)
def test_a_paragraph_that_is_too_long_keeps_its_last_sentences_whole(qtbot, first, last):
    label = LastSentences("note", 40)
    qtbot.addWidget(label)
    label.setFixedWidth(200)
    label.show()
    label.show_words(first + last)
    assert label.text().endswith(last)
    assert label.text().startswith((first[:3], last))
    assert label.fontMetrics().horizontalAdvance(label.text()) < 3 * 200
    label.setFixedWidth(4000)
    assert label.text() == first + last
