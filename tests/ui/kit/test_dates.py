from datetime import datetime, timedelta, timezone

from trainer.ui.kit.dates import when


def test_this_year_is_the_learners_and_not_that_of_the_clocks_zone():
    moment = datetime(2027, 1, 1, 0, 30).astimezone()
    far_west = moment.astimezone(timezone(timedelta(hours=-23)))
    assert (far_west.year, when(moment, far_west)) == (2026, "1 Jan 00:30")
