# A team event's pages: the screen that is shared on a call, and a guest's own.

## The screen

screen-event = A team event
screen-starts-in = It begins in
screen-signed-up = Signed up: { $count }
screen-nobody-yet = Nobody has signed up yet
screen-here = is here
screen-playing = The tables are playing
screen-all-paused = Every table is paused
screen-idle = Every table has finished
screen-closing = Counting the cards…
screen-latecomers = Waiting for a seat: { $count }
screen-table = Table { $number }
screen-waiting = About to begin
screen-on = Hour { $hour } of { $hours }
screen-again = Playing again
screen-paused = Paused
screen-finale = In the finale
screen-won = Solved in hour { $hour }
screen-over = Unsolved, hour { $hour }
screen-deserted = Nobody played
screen-found = Cards found: { $found } of { $cards }
screen-best = Best: { $found } of { $cards } cards
screen-best-won = Best: solved in hour { $hour }
screen-bots = Only bots are playing
screen-results = The results
screen-rank = Place
screen-medal = A medal, for place
screen-honour-ghost = The clearest ghost
screen-honour-psychic = The sharpest psychic
screen-honour-bets = The best bets
screen-feat-ghost = Visions understood: { $hits } of { $tries }
screen-feat-psychic = Right guesses: { $hits } of { $tries }
screen-feat-bets = Right bets: { $hits } of { $tries }
screen-called-off = The event is called off
screen-stale = No connection. This is how things stood at { $time }. Trying again…
screen-needs-script = Without JavaScript, this page changes only when you reload it.
screen-no-event = There is no event at this link. Check that it is whole, or ask for it again.

## A guest's door

attend-invited = You are invited to a team event
attend-invited-to = You are invited to a team event in “{ $chat }”
attend-starts = Starts:
attend-lasts = Lasts: { $length }
attend-begun = It has begun, and you can still join. Ends:
attend-note = You play here, in this browser. Everyone at the event sees your name and results, also on its shared screen. Most play in Slack: they see what you write on the board, but you will not see what they write there.
attend-link-void = This guest link has been turned off, or is not whole. Ask the organiser for a new one.
attend-removed = You have been removed from this event.
attend-too-many = This event has { $most } guests already, which is the limit.
attend-stranger = This browser is not a guest at any such event. Open the guest link that you were sent.

## Where a guest stands

attend-signed-up = You are signed up
attend-reminded = It starts soon. Will you play?
attend-here = Good, we are counting on you
attend-left = You are not signed up
attend-outside = You could not be let in
attend-dealt = Your table is about to open
attend-waiting = You are waiting for a free seat, or a new table
attend-hoping = It is too late for a new table, but a seat may come free
attend-playing = You are playing at table { $number }
attend-finished = Table { $number } has finished its game
attend-unseated = You are not playing just now
attend-over = The event is over. Thank you for playing!
attend-called-off = The event is called off
attend-offered = You are first in line to be a ghost.
attend-stay = This page takes you to your table by itself. If you close it, your link brings you back.
attend-to-table = Go to table { $number }
attend-listed-soon = It has yet to begin
attend-push = They remind you before the start, and tell you when your table is ready.
attend-how = How to play
attend-as-psychic = As a psychic
attend-as-ghost = As the ghost

## On a lock screen

push-event = The team event starts soon. Will you play?
push-table = Your table is ready. Come and play.

## The board, at an event's table

board-standings = Standings
board-playing-again = Your table is playing again. Its best game counts.
board-chat-event-over = This table cannot play again. The event’s channel has the standings.
board-chat-event-guests = At a team event, its organiser invites the guests.
page-event-seated = You are at table { $number }.
page-event-took-seat = You have a seat at table { $number }.
page-refused-event-playing-again = That table has moved on to another game.
