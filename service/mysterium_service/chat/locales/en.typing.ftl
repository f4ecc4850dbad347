## Settings that were changed

setting-now = Changed, for this game and the next ones: { $what }.
setting-next = Changed: { $what }. It takes effect from the next game.
setting-mine = Changed, from now on: { $what }.
setting-needs-zone = Changed: { $what }. Those hours are in UTC until you set your zone, as in `settings zone Madrid`.
changed-zone = time zone { $zone }
changed-quiet = quiet hours { $hours }

## Words that cannot be read

refused-no-such-group = Name a group by its colour, or by a number from 1 to { $most }.
refused-no-such-seat = I find no seat in “{ $words }”. Use a colour or a player’s name.
refused-which-seat = Which seat? Add its colour, such as red.
refused-which-of-yours = For { $first } or { $second }? Add the colour, as in `guess 3 red`.
refused-no-such-card = I find no card called “{ $words }”. Use its number.
refused-which-card = Which card? Try `card suspect 3`, `card place 3` or `card weapon 3`.
refused-several-cards = More than one card is called “{ $words }”. Give its number.
refused-which-number = Name one card, from 1 to { $most }, as in `guess 3`.
refused-no-such-option = I do not know “{ $words }”. Choose from easy, medium, hard, standard, rulebook, live, relaxed, days, and a time such as 90s.
refused-duration = An hourglass lasts from 10 seconds to 7 days, so it cannot be “{ $words }”.
refused-no-such-setting = I have no setting “{ $words }” here. The settings here are: { $names }.
refused-no-such-value = Choose one of: { $values }.
refused-no-such-zone = I do not know “{ $words }”. Try a large city near you, or an offset such as +2.
refused-quiet-hours = Give two times, as in `settings quiet 22-8`, or `settings quiet off`.
refused-unread-group = “{ $words }” is not one group. Use its colour, or a number from 1 to { $most }.
refused-no-such-person = I find nobody called “{ $words }” here.
refused-whom = Whom? Add their name.
refused-which-person = “{ $words }” could be: { $names }. Which one?
refused-one-card = “{ $words }” is more than one card. Name just one.
refused-unread-range = I cannot read “{ $words }” as cards. Write a range as 1-3, and a list as 1 3 5.
refused-said-twice = “{ $first }” or “{ $words }”? Give only one of them.
refused-no-solo-option = I cannot use “{ $words }”. A solo game has no clock. Choose from ghost, psychic, easy, medium, hard, standard and rulebook.
refused-how-long = For how long? Write it as 90s, 5m, 12h or 2d.
refused-unread-duration = I cannot read “{ $words }” as a length of time. Write it as 90s, 5m, 12h or 2d.
refused-unread-value = I do not know “{ $words }”. Choose one of: { $values }.
refused-which-zone = Add a large city near you, as in `settings zone Madrid`.
refused-unread-quiet = I cannot read “{ $words }”. Give two times, as in `settings quiet 22-8`, or `settings quiet off`.
refused-no-question = Nothing is waiting for a number from you, so I did nothing with “{ $words }”.
refused-bare-vision = A vision cannot be taken back, so “{ $words }” is not enough. Name the seat and the cards, as in `vision red 1 4`.
refused-bare-culprit = The final cards cannot be taken back, so “{ $words }” is not enough. Type the group and three cards, as in `culprit 2 1 4 6`.
refused-near-miss = Did you mean { $command }?
refused-unknown = I do not know that command. `help` lists them.
refused-too-long = A command has at most { $most } characters.
refused-spare-words = { $command } has no use for “{ $words }”, so I did nothing.

## Words that people type, on one line with commas between them. Case and accents do not matter.

typed-filler = please, pls, plz, thanks, thank you, now, right now, the, this, game
typed-on = on
typed-off = off, no, none
typed-yes = yes
typed-small = a, and, to, for, with, on, from, number, card, cards, group
typed-and = and
typed-through = to, through, till, until
typed-default = default
typed-ghost = ghost
typed-psychic = psychic
typed-red = red
typed-blue = blue
typed-green = green
typed-yellow = yellow
typed-purple = purple
typed-white = white
typed-character = suspect, suspects, characters
typed-location = place, places, locations
typed-object = weapon, weapons, objects
typed-easy = easy
typed-medium = medium
typed-hard = hard
typed-standard = standard rules, standard
typed-rulebook = rulebook
typed-live = live
typed-relaxed = relaxed
typed-days = over days, days
typed-unit-second = secs
typed-unit-minute = mins
typed-unit-hour = hrs
typed-unit-day = day
typed-unit-week = week
typed-one = a, an, one
typed-half-hour = half an hour, half hour
typed-in = in
typed-at = at
typed-am = am, a.m., in the morning
typed-pm = pm, p.m., in the afternoon, in the evening
typed-night = at night
typed-noon = noon, midday
typed-midnight = midnight
typed-every = every, each
typed-weekly = every week, each week, once a week
typed-fortnightly = every two weeks, every 2 weeks, every other week, every fortnight, every other, biweekly
typed-monthly = every month, each month, once a month
typed-today = today
typed-tomorrow = tomorrow
typed-in-two-days = day after tomorrow
# Seven, from Monday: other forms than a calendar’s.
typed-weekdays = mon, tues, weds, thurs, fri, sat, sun
