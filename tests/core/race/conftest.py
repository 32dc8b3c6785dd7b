import pytest
from racing import Meeting


@pytest.fixture
def meeting(home):
    meeting = Meeting(home)
    yield meeting
    assert meeting.desk.troubles == []
