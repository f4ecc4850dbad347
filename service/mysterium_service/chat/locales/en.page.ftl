# What a board is told in place of the message with the same id, less "page-".
# A board has buttons and no chats, so these name buttons and never chats.

## Answers

page-joined = You are in.
page-joined-unreachable = You are in.
page-lobby-shown = The game has not begun.
page-sent-privately = Only you are shown this.
page-forgotten = I have forgotten you. If you come back, we start as strangers.
page-this-chat = This room
page-gone-until = A bot minds your seats while you are away. `away off` ends that sooner.
page-games = { $count ->
    [0] You are in no game.
   *[other] <b>Your games</b>
}
page-help-start = { $private ->
    [true] Learn in five minutes with Play solo, or open a room for friends on the front page.
   *[false] New game opens a table for 2 to 7 players.
}

## Refusals

page-refused-no-game = { $private ->
    [true] You are in no game. Play solo is on the front page.
   *[false] No game is open here. Tap New game.
}
page-refused-game-open = { $begun ->
    [true] A game is running here. End the game is in the Menu.
   *[false] A game is open here already. Join takes a seat in it.
}
page-refused-game-over = That game is over.
page-refused-old-button = The game has moved on, so that was not done.
page-refused-groups-only = This table is for you alone. To play with friends, open a room on the front page.
page-refused-private-only = Play solo is on the front page. Here, you can add a bot to a game.
page-refused-nothing-to-repeat = There is no earlier game to play again.
page-refused-unreachable = { $players } must open this page before the game can begin.
page-refused-open-private = Reload the page, then try again.
page-refused-ghost-as-psychic = You have been the ghost and know the answers, so you cannot be a psychic in this game.
page-refused-no-free-seat = No seat is free now. If one was yours in another browser, tap “I was playing”.
page-refused-too-many-games = Only { $most } games an hour can be opened here. Try again later.
page-refused-not-your-seat = That vision is for { $seat }.
page-refused-secret = Hush, others can read that! Use the buttons.
page-refused-not-yours-to-steer = That is for the players.
page-refused-event-needs-threads = Team events are played on Slack, and not in the browser.
page-refused-decks-host-only = The cards are for the host to make.
