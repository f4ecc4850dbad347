# From a chat to its board, guests, and seats that are handed over.

## The board

button-board = 🃏 Open the board
menu-board = Play on the board, with large cards
way-to-board = The board shows the whole game on one screen. You keep your seat, and the buttons here still work.
refused-no-site = This server has no public address, so it has no board and takes no guests.
refused-board-in-menu = The way to the board is in the menu.
refused-not-your-board = That board is for the people at its table. Open it from the table’s own messages.
refused-board-too-old = This game ended over a day ago. Open the next from the table’s own messages.

## Guests

button-invite = Invite a guest
button-remove = Remove { $guest }
button-sure-remove = Yes, remove them
button-void = Turn off the link
menu-invite = Get a link for a friend who is not here
guest-link = 🎟 Send this link to a friend who is not in the chat. They play in a browser, with no account. Anyone who has it can come in until the game ends.
guests-here = Guests: { $players }
guest-came = 🎟 { $player } has come in as a guest, on the board. Guests cannot read this chat.
guest-removed = 🎟 { $player } has removed the guest { $guest }. The guest link is off.
guest-replaced = 🤖 A bot takes the seat of { $player } until an onlooker wants it.
confirm-remove = Remove { $guest } from this table? The guest link is turned off too, so that they cannot come back.
link-voided = The guest link no longer works. Guests who are here stay.
talk-line = 💬 { $player }: { $words }
refused-no-guests-here = This table has no guest links.
refused-guest-invites = A guest cannot invite others. Ask a player who is no guest.
refused-guest-opens = A guest cannot do that. Ask a player who is no guest.
refused-invite-how = I do not know “{ $words }”. `invite` gives you a link to send to a guest, and `invite off` turns it off.
refused-no-guest-link = There is no guest link to turn off.
refused-guest-link-void = This guest link has been turned off, or its game is over. Ask for a new one.
refused-guest-removed = You have been removed from this table.
refused-too-many-guests = This table has { $most } guests already, which is the limit.
refused-host-only = That is for the host.

## A seat that is handed over

button-hand-over = Hand it over
button-keep-seat = No
seat-claimed = 🔑 { $player } is here in a new browser, and asks for the seat of { $holder }. The host should hand it over only if they are the same person.
claim-sent = The host has been asked.
claim-refused = The host has not given you the seat of { $holder }.
seat-handed-over = 🔑 { $host } has handed the seat of { $holder } to { $player }, in another browser.
refused-no-such-claim = That seat cannot be handed over.
refused-claimed-already = You have asked for that seat already.

## What a browser is told in private, over days


## Pages

web-guest-note = The others are in a chat. They see what you write on the board. The board never reads their chat, so you will not see what they write there.
web-talk-over = This game is over, so its talk has closed.
web-have-code = Playing in another browser? Enter a code
web-code-title = Carry your seat to this browser
web-code-how = Where you are playing now, open the menu, then “Devices”, then “Add a device”.
web-code = The code
web-code-go = Play here too
web-code-replaces = { $name } is playing in this browser. If the code is someone else’s, it signs { $name } out here.
web-bad-code = That code is wrong, has been used, or has run out. Each works once, for five minutes.
web-spent-link = This link has been used, or has run out. Each works once, for ten minutes. For a new one, tap “Open the board” in the chat.
web-bad-launch = This page was not just opened from Telegram. Close it, and tap “Open the board” again.
web-signed-out = This browser is not signed in. Open the board from the table’s chat or by a guest link, or enter a code from your other device.
web-not-at-table = You are not at this table now. Open the board from the table’s chat, or ask a player for a guest link.
web-no-line = The service cannot be reached. Try again in a moment.
web-link-for-you = This link takes you to your own seat.
web-open-board = Open the board
web-enter-code = Enter a code

## The board's own words, which have no variants. Only `board-chat-…` may speak of a chat.

board-chat-invite-how = A guest link lets a friend play here in a browser, with no account. Anyone who has it can come in, until the game ends.
board-chat-invite-not = A player from the chat can make a guest link, while the game is open.
board-chat-talk = What you write here goes to the chat too. The chat itself is never read, so its messages do not show here.
board-chat-next-game = Someone from the chat opens the next game.
board-chat-games = Ask the bot for your games, in your private chat with it.
board-make-link = Make a guest link
board-guests = Guests
board-guest = guest
board-guest-plays = Playing
board-guest-watches = Watching
board-guest-came = { $name } has come in as a guest.
board-guest-gone = { $name } is no longer a guest here.
board-remove = Remove
board-remove-how = Remove { $name } from this table? The guest link is turned off too, so that they cannot come back.
board-void-how = Nobody else will get in by this link. Guests who are here stay.
board-devices = Devices
board-devices-how = You can play in each of these, in the same seat.
board-this-device = This device
board-a-browser = A browser
board-add-device = Add a device
board-sign-out = Sign out
# The name is a device’s.
board-sign-out-how = Sign out { $name }? It will no longer show your games.
board-sign-out-last = This is your only device. If you sign out, you lose your seats and your record for good.
board-code-how = Scan this with the other device, or open { $address } there and type the code.
board-code-secret = It works once, for five minutes. Show it to nobody else: it lets them play as you.
board-code-ran-out = That code has run out.
board-new-code = New code
board-done = Done
board-was-playing = I was playing
board-claim-how = If you have lost the browser that you played in, the host can hand your seat to this one. Who were you?
board-claim-or-code = If you still have that browser, a code from its menu, under “Devices”, is quicker and keeps your other games.
board-claim-sent = The host has been asked for the seat of { $holder }. Let them know that it is you.
board-claim-host = { $holder } is the host, and nobody else can hand that seat over. If that is you, a bot takes the seat once it has missed its moves, and then you can take it.
board-claim-refused = The host has not handed that seat to you.
board-claim-waits = Hand a seat over?
board-claim-asks = { $name } is here in a new browser, and asks for the seat of { $holder }, with all its secrets. Hand it over only if they are the same person. Everyone is told.
board-handed-over = The host has handed the seat of { $holder } to { $name }, in another browser.
