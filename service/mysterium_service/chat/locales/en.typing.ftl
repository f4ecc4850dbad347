## Settings that were changed

setting-now = Changed, for this game and the next ones.
setting-next = Changed. It takes effect from the next game.
setting-mine = Changed, from now on.
setting-needs-zone = Changed. Those hours are in UTC until you set your zone, as in `settings zone Madrid`.

## Words that cannot be read

refused-no-such-group = Name a group by its colour, or by a number from 1 to { $most }.
refused-no-such-seat = I find no seat in “{ $words }”. Use a colour or a player’s name.
refused-which-seat = Which seat? Add its colour, such as red.
refused-which-of-yours = For { $first } or { $second }? Add the colour, as in `guess 3 red`.
refused-no-such-card = I find no card called “{ $words }”. Use its number.
refused-which-card = Which card? Try `card suspect 3`, `card place 3` or `card weapon 3`.
refused-which-number = Name one card, from 1 to { $most }, as in `guess 3`.
refused-no-such-option = I do not know “{ $words }”. Choose from easy, medium, hard, standard, rulebook, live, relaxed, days, and a time such as 90s.
refused-duration = An hourglass lasts from 10 seconds to 7 days, written as 90s, 5m, 12h or 2d.
refused-no-such-setting = The settings here are: { $names }.
refused-no-such-value = Choose one of: { $values }.
refused-no-such-zone = I do not know “{ $words }”. Try a large city near you, or an offset such as +2.
refused-quiet-hours = Give two times, as in `settings quiet 22-8`, or `settings quiet off`.
refused-near-miss = Did you mean { $command }?
refused-unknown = I do not know that command. `help` lists them.
refused-too-long = A command has at most { $most } characters.
refused-spare-words = { $command } has no use for “{ $words }”, so I did nothing.

## Words that people type, with commas between them. Case and accents do not matter.

typed-filler = please, pls, plz, thanks, thank you, now, right now, the, this, game
typed-on = on, yes
typed-off = off, no, none
