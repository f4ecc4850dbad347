## Team events

event-title = 🕯 <b>Mysterium: a team event</b>
event-plan =
    Starts: { $time }
    { $length } · { $difficulty } · organised by { $organiser }
event-how = { $slow ->
    [true] You play at a table of about five, a few minutes a day, from your direct messages. Each step is explained as it comes.
   *[false] You play at a table of about five. Each step is explained as it comes.
}
event-signed-up = { $count ->
    [0] Nobody has signed up yet.
   *[other] <b>Signed up: { $count }</b>{ $here ->
        [0] {""}
       *[other] {" "}· ✓ here: { $here }
    }
}
event-opened = The sign-up is open: { $time } · { $length } · { $difficulty }. To play too, tap Sign up.
event-moved = 🕰 The start has moved: { $time }
event-did-join = You are signed up. I will call you to your table at the start.
event-did-ghost = You are signed up, and first in line to be a ghost. If I send you a reminder, answer it to keep that place.
event-did-here = You are on the list. I will call you to your table at the start: { $time }
event-did-leave = { $begun ->
    [true] You are not waiting for a seat. If you have one, `leave` gives it up.
   *[false] You are no longer signed up.
}
event-reminder =
    🕯 <b>Mysterium in { $chat }</b> starts: { $time }
    Will you play? Say so, and your table can count on you.
event-took-seat = You have a seat at table { $number }. I am sending you the way there.
event-seated = You are at table { $number }. Play in its thread.
event-waiting = { $time ->
    [true] You are on the list. I will call you to a seat that comes free, or to a new table. Meanwhile, watch any table’s thread.
   *[false] It is too late for a new table, but I will call you if a seat comes free. Meanwhile, watch any table’s thread.
}
event-removed = { $player } has taken you off the list of a team event.
event-passed-on = { $player } is the organiser now.
event-screen = 📺 Share this page on your call. It follows every table, shows no secrets, and ends with the podium. Anyone with the link can see the players’ names.
event-guest-link = 🎟 Send this link to guests. They play in a browser, with no account. Anyone who has it can sign up; `event invite off` turns it off.
event-empty = Nobody signed up, so the event is called off.
event-missed = I was away at the start, so the event is called off. `event` plans another.
event-confirm-start = Start now? It was planned for { $time }. Only you see this.
event-over = The event is over.
event-table-again = <b>Table { $number }</b>: { $players }. Another game begins in this thread.
event-games = · best of { $count } games
event-called-off = The event is called off.
event-confirm-end = End the event for everyone? Only you see this.
event-confirm-call-off = Call the event off? Only you see this.
event-confirm-skip = Skip this date? The series goes on. Only you see this.
event-confirm-stop = Stop the series and end its season? Only you see this.
event-begun = 🕯 <b>The event has begun.</b> { $slow ->
    [true] Each table has a thread below. I will call you by direct message whenever the move is yours.
   *[false] The tables open below, one by one. Play and talk in your table’s thread.
}
event-ends = Ends: { $time }
event-paused = ⏸ Every table is paused.
event-table-heading = <b>Table { $number }</b>: { $players }. Open this thread to play.
event-your-table = 🕯 <b>You are at table { $number }</b>, in { $chat }.
event-psychic-replaced = 🤖 A bot takes the seat of { $player }, until they or a latecomer want it.
event-ghost-replaced = 🤖 A bot is the ghost, until { $player } or a latecomer wants the part.
event-seat-lost = { $ghost ->
    [true] 🤖 Your table in { $chat } waited for your cards, so a bot is the ghost for now.
   *[false] 🤖 Your table in { $chat } waited for your guess, so a bot has your seat for now.
}
event-fell-asleep = 💤 Nobody is playing here, so this table waits until someone takes a seat.
event-play-again = There is time to play again, with the next ghost. Your table’s best game counts. { $slow ->
    [true] Once every table has finished, the results come a day later.
   *[false] Once every table has finished, the results come in three minutes.
}
event-scoreboard = 📋 <b>Scoreboard{ $slow ->
    [true] , day { $day }
   *[false] {""}
}</b>
event-final = 📋 <b>Scoreboard: final</b>
event-best = ↳ best so far: { $game }
event-idle = Every table has finished. The results come soon, unless one plays again.
event-tables = <b>The tables now.</b> Tap one to steer it.
event-latecomers = Waiting for a seat: { $players }
event-bots = { $count ->
    [one] One bot plays.
   *[other] { $count } bots play.
}
event-more = <b>Table { $number }</b> · hour { $hour }
event-table-waiting = Table { $number } · about to begin
event-table-on = Table { $number } · hour { $hour } · { $found } of { $cards } cards
event-table-finale = Table { $number } · in the finale · { $found } of { $cards } cards
event-table-won = Table { $number } · solved in hour { $hour } · { $found } of { $cards } cards
event-table-over = Table { $number } · unsolved after hour { $hour } · { $found } of { $cards } cards
event-results = 🏆 <b>The results</b>
event-table-deserted = Table { $number } · nobody played
honour-ghost = 👻 <b>The clearest ghost:</b> { $players }, with { $hits } of { $tries } visions understood
honour-psychic = 🔮 <b>The sharpest psychic:</b> { $players }, with { $hits } of { $tries } guesses right
honour-bets = 👁 <b>The best bets:</b> { $players }, with { $hits } of { $tries } right
event-thanks = A win ranks first, then the share of cards found, then fewer hours. Thank you for playing!
event-tables-pause = ⏸ The organiser has paused every table.
event-tables-resume = ▶️ The organiser has started the clocks again.
event-tables-extend = ⏳ { $slow ->
    [true] The organiser has added a day.
   *[false] The organiser has added five minutes.
}
event-tables-stop = 🔔 The event is over. Here are your answers.

## Series

series-rhythm = 🔁 { $every ->
    [weekly] Every { $weekday }
    [fortnightly] Every other { $weekday }
   *[monthly] The { $week ->
        [1] first
        [2] second
        [3] third
        [4] fourth
       *[other] last
    } { $weekday } of each month
} at { $time } ({ $zone })
series-next = Next: { $time }. { $open ->
    [true] Sign-up is open.
   *[false] Sign-up opens three days before.
}
series-about = Organised by { $organiser }. `event handover @Kim` passes the series on, and `event season new` starts a new season.
series-skipped = ⏭ { $date } is skipped.
series-kept = { $date } is on again.
series-missed = { $date } had to be left out: another event was open here, or I was away.
series-nobody = { $chances ->
    [one] Nobody played this time. After one more empty date, the series stops.
   *[other] Nobody played this time. After { $chances } more empty dates in a row, the series stops.
}
series-stopped = { $empty ->
    [true] Nobody has played for three dates, so the series has stopped. `event weekly friday 16:00` begins a new one.
   *[false] The series has been stopped.
}
season-title = 🏅 <b>Season { $number }{ $over ->
    [true] : final standings
   *[false] {""}
}</b> · { $dates ->
    [one] one date
   *[other] { $dates } dates
}
season-row = { $mark } { $player } · { $points }
season-more = …and { $count } more. `event season` shows the first 50.
season-points = Playing: 1 point. Your table’s medal: 🥇 +3, 🥈 +2, 🥉 +1. A title, such as the clearest ghost: +1.
season-empty = Season { $number } has had no date yet.

## Buttons and refusals

button-sign-up = Sign up
button-offer-ghost = Sign up as a ghost
button-start-now = Start now
button-call-off = Call it off
button-find-seat = Find me a seat
button-pause-all = Pause all
button-resume-all = Resume all
button-extend-all = Add 5 minutes
button-add-day = Add a day
button-end-all = End the event
button-here = I’m here
button-cannot-come = I can’t come
button-tables = Tables…
button-table = Table { $number }
button-to-table = Go to table { $number }
button-screen = Screen to share
button-guests = Invite guests
button-series = Series…
button-season = Standings
button-skip-this = Skip this date
button-skip-date = Skip { $date }
button-keep-date = Play on { $date }
button-stop-series = Stop the series
button-sure-event-start = Yes, start now
button-sure-event-end = Yes, end it
button-sure-event-call-off = Yes, call it off
button-sure-event-skip = Yes, skip it
button-sure-event-stop = Yes, stop it

refused-event-needs-threads = A team event needs a channel with threads, as on Slack.
refused-event-open = This channel already has an event, and its post has the buttons. Its organiser can end it with `event end`.
refused-event-over = That event is over.
refused-event-begun = The event has already begun.
refused-event-not-begun = The event has not begun yet.
refused-event-organiser = Only the organiser, { $organiser }, or an admin can do that.
refused-event-full = The event is full: it takes { $most } people.
refused-event-not-organiser = Only the event’s organiser or an admin can do that.
refused-event-just-seated = A table of the event has only just been found for that. Please type it again.
refused-event-none = This channel has no event. `event` plans one.
refused-event-in-channel = Type that in the event’s channel.
refused-event-no-site = A screen to share needs a public address, and this bot’s host has not set one.
refused-event-which-table = { $count ->
    [0] The tables are dealt at the start.
   *[other] Name a table that has opened, from 1 to { $count }, as in `event table 1`.
}
refused-event-table-words = I cannot read “{ $words }”. After the table’s number comes nothing, or status, pause, resume, extend, skip, remove or end.
refused-event-other-table = You are playing at table { $number }. `leave` gives that seat up.
refused-event-not-removable = They are not on the list. Whoever has a seat is removed at their table, as in `event table 1 remove Kim`.
refused-event-heir = A guest cannot be the organiser.
refused-event-playing-again = That table has moved on to another game. Tap Find me a seat to join one.
refused-event-is-paused = The event is paused. Try again when it goes on.
refused-event-no-time = There is too little time left for another game.
refused-series-open = This channel already has a series. `event stop` stops it.
refused-series-none = This channel has no series. `event weekly friday 16:00` begins one, and `event end` ends a single event.
refused-series-date = “{ $words }” is not one of the series’ next dates. Write one as { $next }.
refused-series-no-date = { $skipping ->
    [true] The next dates are all skipped already.
   *[false] No date that is to come is skipped.
}
refused-series-length = “{ $words }” would run into the next date. It can last { $days } days at most.
refused-series-overlap = That would run into the next date, { $next }. `event skip` leaves this one out.
refused-season-new = This season has had no date yet.
refused-event-start = The start must be within the next 30 days, like `event 14:30` or `event in 10m`.
refused-event-start-range = “{ $words }” will not do. The start must be within the next 30 days, like `event 14:30` or `event in 10m`.
refused-event-length = “{ $words }” will not do. An event lasts from { $least } to { $most } minutes, or from { $fewest } to { $days } days.
refused-event-words = I cannot read “{ $words }”. Give a start, a length and a difficulty, like `event 14:30 45m easy` or `event weekly friday 16:00`.
refused-event-start-words = I cannot read “{ $words }”. `event start` begins now, and `event start 14:30` moves the start.
refused-event-time = “{ $words }” at what time? Add one, such as 14:30.
refused-event-no-free-seat = No seat is free at this table. Tap Find me a seat in the channel, and I will find you another.
