import logging
import sys

import pytest

from mysterium_cli.logs import Formatter


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize(
    "leak",
    [
        "http://127.0.0.1/bot123456789:hunter2" + "x" * 28 + "/getMe",
        "Bearer xoxb-1-hunter2",
        "xapp-1-hunter2",
        "redis://:a/hunter2@localhost",
        "postgresql://localhost/games?password=hunter2&sslmode=require",
        'signed with "hunter2"',
    ],
)
def test_no_secret_survives_even_in_a_traceback(leak, as_json):
    try:
        raise OSError(leak)
    except OSError:
        record = logging.makeLogRecord({"msg": leak, "exc_info": sys.exc_info(), "game": "g1"})

    line = Formatter(as_json, ['"hunter2"']).format(record)
    assert "hunter2" not in line
    assert "OSError" in line
    assert "g1" in line
