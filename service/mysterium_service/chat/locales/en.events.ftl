## Team events

event-title = 🕯 <b>Mysterium: a team event</b>
event-plan =
    Starts: { $time }
    { $length } · { $difficulty } · organised by { $organiser }
    You play at a table of about five, and learn as you go.
event-signed-up = { $count ->
    [0] Nobody has signed up yet.
   *[other] <b>Signed up: { $count }</b>
}
event-opened = The sign-up is open: { $time } · { $length } · { $difficulty }. To play too, tap Sign up.
event-moved = 🕰 The start has moved: { $time }
event-did-join = You are signed up. I will call you to your table at the start.
event-did-ghost = You are signed up, and first in line to be a ghost.
event-did-leave = You are no longer signed up.
event-took-seat = You have a seat at table { $number }. Open its thread to play.
event-empty = Nobody signed up, so the event is called off.
event-called-off = The event is called off.
event-confirm-end = End the event for everyone?
event-begun = 🕯 <b>The event has begun.</b> { $tables ->
    [one] Your table opens below. Play and talk in its thread.
   *[other] { $tables } tables open below, one by one. Play and talk in your table’s thread.
}
event-ends = Ends: { $time }
event-paused = ⏸ Every table is paused.
event-table-heading = <b>Table { $number }</b>: { $players }. Open this thread to play.
event-scoreboard = 📋 <b>Scoreboard</b>
event-table-waiting = Table { $number } · about to begin
event-table-on = Table { $number } · hour { $hour } · { $found } of { $cards } cards
event-table-finale = Table { $number } · in the finale · { $found } of { $cards } cards
event-table-won = Table { $number } · solved in hour { $hour } · { $found } of { $cards } cards
event-table-over = Table { $number } · unsolved after hour { $hour } · { $found } of { $cards } cards
event-results = 🏆 <b>The results</b>
event-place = { $medal } { $table } · 👻 { $ghost }
event-thanks = A win ranks first, then the share of cards found, then fewer hours. Thank you for playing!
event-tables-pause = ⏸ The organiser has paused every table.
event-tables-resume = ▶️ The organiser has started the clocks again.
event-tables-extend = ⏳ The organiser has added five minutes.
event-tables-stop = 🔔 The event is over. Here are your answers.

button-sign-up = Sign up
button-offer-ghost = Sign up as a ghost
button-start-now = Start now
button-call-off = Call it off
button-find-seat = Find me a seat
button-pause-all = Pause all
button-resume-all = Resume all
button-extend-all = Add 5 minutes
button-end-all = End the event

refused-event-needs-threads = A team event needs a channel with threads, as on Slack.
refused-event-open = This channel already has an event. Its organiser can end it with `event end`.
refused-event-over = That event is over.
refused-event-begun = The event has already begun.
refused-event-not-begun = The event has not begun yet.
refused-event-organiser = Only the organiser, { $organiser }, or an admin can do that.
refused-event-full = The event is full: it takes { $most } people.
refused-event-seated = You are at table { $number }. Play in its thread.
refused-event-no-seat = No seat is free now. Watch any table’s thread, and try again if someone leaves.
refused-event-start = The start must be within the next 30 days, like `event 14:30` or `event in 10m`.
refused-event-start-range = “{ $words }” will not do. The start must be within the next 30 days, like `event 14:30` or `event in 10m`.
refused-event-length = “{ $words }” will not do. An event lasts from { $least } to { $most } minutes.
refused-event-words = I cannot read “{ $words }”. Give a start, a length and a difficulty, like `event 14:30 45m easy`.
refused-event-start-words = I cannot read “{ $words }”. `event start` begins now, and `event start 14:30` moves the start.
refused-event-time = “{ $words }” at what time? Add one, such as 14:30.
