import gzip

import pytest

from tests.chat.transcripts import SCRIPTS, file_of, play


@pytest.mark.parametrize("script", SCRIPTS)
def test_players_see_what_was_recorded(script, database):
    recorded = gzip.decompress(file_of(script).read_bytes()).decode().splitlines()
    assert play(script, database) == recorded
