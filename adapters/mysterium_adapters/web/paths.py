"""Where each of a visitor's pages is."""

from mysterium_service.place import Place
from mysterium_service.settings import Settings
from mysterium_service.views.games import MyGame, MyGames

from .. import board_links


def path_of(room: Place | None) -> str:
    if room and not room.in_browser:
        return board_links.path(room.id)
    return "/solo" if room is None or room.private else f"/r/{room.address}"


def by_cookie(path: str) -> str:
    """Tells a chat's board to drop any token that it holds for someone else."""
    return f"{path}#own" if path.startswith("/t/") else path


def own_board(place: int) -> str:
    return by_cookie(board_links.path(place))


def of_event(event: str) -> str:
    """A guest's own page there."""
    return f"/e/{event}"


def home(settings: Settings) -> str:
    return "/" if settings.web_on else "/home"


def listed(mine: MyGames | None) -> list[tuple[str, MyGame]]:
    """Each game with its page, and first those that wait for them."""

    def page(game: MyGame) -> str:
        if not game.in_browser:
            return board_links.path(game.table.place)
        return "/solo" if game.solo else f"/r/{game.address}"

    in_order = sorted(mine.games if mine else (), key=lambda game: not game.waits_on_me)
    return [(page(game), game) for game in in_order]
