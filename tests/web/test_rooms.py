from tests.harness.party import Party


def test_a_win(web):
    room = web.group("Friends")
    ending = Party(room.person(name) for name in ("Ann", "Bob", "Cy", "Di")).begin().win()

    assert "You win!" in ending.text
    assert ending.picture.startswith(b"\xff\xd8")
