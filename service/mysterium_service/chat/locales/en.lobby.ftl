## The lobby

lobby-host = 👑 host
lobby-host-expected = 👑 { $player } is the host.
lobby-away = away until { $time }
lobby-expected = Are you in? { $players }
lobby-waiting = ⏭ Waiting for a seat, and first next time: { $players }
lobby-offers = 👻 I will draw lots for the ghost: { $players }
in-this-thread = 🧵 A game over days, in this thread: { $players }
shown-in-thread = It is in the game’s thread.
next-wait-seat = You are on the waiting list.
next-watch-only = `next` tells you of the next game.
refused-too-many-bots = Seats that are free: { $free }. That is too few for { $count } bots.
refused-how-many-bots = I cannot read “{ $words }” as a number of bots. Try `addbot 2`.

## Offers to be the ghost

button-not-ghost = Withdraw as ghost
volunteered-too = { $players } offered too, so I will draw lots when the game begins.
offered-too = 👻 { $player } would like to be the ghost too, so I will draw lots when the game begins.
offer-withdrawn = Your offer to be the ghost is withdrawn. You keep your seat.
lot-fell = 🎲 I drew lots, and { $player } is the ghost.
refused-no-offer = You have not offered to be the ghost.

## The waiting list, and the next game

button-im-in = I am in
button-not-now = Not this time
button-next = Tell me of the next game
joined-waiting = The table is full. You are number { $turn } on the waiting list, which goes first next time.
called-up = 🪑 You were waiting for a seat in { $chat }, and now you have one.
are-you-in = 🕯 A new game is open in { $chat }. Are you in?
will-tell = I will tell you when the next game opens here. `next off` calls that off.
will-not-tell = I will not tell you of the next game here.
refused-next-in-private = Type `next` where that game will be played.

## Removing someone

button-remove-someone = Remove someone
remove-whom = Whom shall I remove from this table? To keep everyone, do nothing.
confirm-remove-player = Remove { $guest } from this table?
removed = { $guest } is no longer at this table.
removed-by = 🚪 { $player } has removed { $guest } from the table.
you-were-removed = 🚪 { $player } has removed you from the table in { $chat }.
refused-not-removable = Only someone else at this table can be removed.

## First contact, and help

welcome =
    🕯 <b>Mysterium</b>: one of you is a ghost, who speaks only in dream pictures.
    The rest read the dreams to solve a murder, and you win or lose together.
button-commands = Commands
button-new-days = Play over days
help-typing = Buttons do everything, and every move can be typed too. Write each of these as you would `rules`:
help-opening = <b>Start:</b> { $commands }
help-psychics = <b>Psychics:</b> { $commands }
help-ghost = <b>The ghost:</b> { $commands }
help-look = <b>Look:</b> { $commands }
help-steer = <b>Steer:</b> { $commands }
help-board = <b>The board:</b> { $commands }
help-you = <b>You:</b> { $commands }
no-command = I follow only moves and commands, which `help` lists.
refused-edited-too-late = That answers a question that has closed, so it changes nothing.
menu-next = Be told when the next game opens

## Joining, and a lobby in private

you-are-in = You are in.
another-time = Another time, then.
lobby-full = The table is full: tap <b>Begin</b>. <b>Join</b> puts you on the waiting list.
own-lobby = 🕯 <b>The next game in { $chat }</b>
