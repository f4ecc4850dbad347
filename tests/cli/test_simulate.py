import json
import sys

import pytest

from mysterium_cli.main import main


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    """Runs `mysterium simulate …`, giving its exit status, its output and its error stream."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MYSTERIUM_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "100")

    def run(words):
        monkeypatch.setattr(sys, "argv", ["mysterium", "simulate", *words.split()])
        try:
            main()
            status = 0
        except SystemExit as stop:
            status = stop.code or 0
        return status, *capsys.readouterr()

    return run


def rows(out):
    return [line.split() for line in out.splitlines() if line.strip()[:1].isdigit()]


def records(folder):
    return [json.loads(path.read_text()) for path in sorted(folder.iterdir())]


def test_it_plays_each_size_and_difficulty_in_turn_and_needs_no_database(simulate, tmp_path):
    status, out, _ = simulate("--games 36 --accuracy 1")
    assert status == 0
    assert rows(out) == [
        [str(players), difficulty, "2", "100%", "100%", "100%"]
        for players in range(2, 8)
        for difficulty in ("easy", "medium", "hard")
    ]
    assert list(tmp_path.iterdir()) == []


def test_the_progress_bar_stays_out_of_the_results(simulate):
    _, out, err = simulate("--games 3 --accuracy 0.6")
    assert "Playing" in err
    assert "100%" in err
    assert "Playing" not in out


def test_the_records_are_the_games_asked_for_and_add_up_to_the_table(simulate, tmp_path):
    _, out, _ = simulate(
        "--players 7 --difficulty HARD --rules rulebook --games 20 --accuracy 0.7 --seed 1"
        " --records new/folder"
    )
    games = records(tmp_path / "new/folder")
    assert {(g["players"], g["difficulty"], g["rules"]) for g in games} == {(7, "hard", "rulebook")}
    assert len({json.dumps(game["table"]) for game in games}) == 20
    finales = sum(game["finale"] is not None for game in games)
    wins = sum(game["result"] == "won" for game in games)
    ((*setup, _, finale_share, win_share),) = rows(out)
    assert setup == ["7", "hard", "20"]
    assert (finale_share, win_share) == (f"{finales * 5}%", f"{wins * 5}%")


@pytest.mark.parametrize("players", ["--accuracy 0.6", ""])
def test_the_printed_seed_plays_the_same_games_again(simulate, tmp_path, players):
    _, first, _ = simulate(f"--games 3 {players} --records a")
    seed = first.splitlines()[0].split()[-1].rstrip(".")
    _, again, _ = simulate(f"--games 3 {players} --records b --seed {seed}")
    simulate(f"--games 3 {players} --records c --seed other")
    assert first == again
    assert records(tmp_path / "a") == records(tmp_path / "b") != records(tmp_path / "c")


def test_without_an_accuracy_bots_play_to_the_end(simulate, tmp_path):
    _, out, _ = simulate("--games 6 --difficulty easy --seed 1 --records games")
    assert out.startswith("Bots")
    assert [game["result"] in ("won", "lost") for game in records(tmp_path / "games")] == [True] * 6


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--players 1", "from 2 to 7"),
        ("--players 8", "from 2 to 7"),
        ("--games 0", "at least 1"),
        ("--accuracy 60", "from 0 to 1"),
        ("--accuracy -0.1", "from 0 to 1"),
        ("--accuracy nan", "from 0 to 1"),
        ("--seed \udcff", "a number or a word"),
        ("--records file", "Cannot write records to file"),
        ("--records file/below", "Cannot write records to file/below"),
    ],
)
def test_bad_input_gets_one_clear_line(simulate, tmp_path, words, said):
    (tmp_path / "file").touch()
    status, out, err = simulate(words)
    assert status != 0
    (line,) = (out + err).splitlines()
    assert said in line
