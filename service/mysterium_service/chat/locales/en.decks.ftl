# A group's own decks: the way to their page, and its refusals.

button-own-cards = 🖼 Make our own cards
button-deck-page = 🖼 Open the deck page
way-to-decks = Add photos, and your friends are the suspects. Five are enough.
slack-deck-link = 🔑 This link signs you in, so keep it to yourself. It works once, within ten minutes. The whole workspace can play with your deck.
refused-decks-host-only = The cards are for the host or an admin to make. Whoever opens a game with `new` is its host.
refused-no-deck-pass = The way to this page has closed. Open it again from the game’s settings.
refused-no-deck-page = This server has no public address, so it has no deck page.
refused-decks-in-menu = The way to your own cards is in the board’s menu.
refused-deck-unnamed = A deck’s name needs a letter or a digit.
refused-deck-name-taken = Another deck has that name, or one very like it. Choose a different one.
refused-words-too-long = That is too long. The most characters: { $most }.
refused-deck-gone = That deck has been deleted.
refused-card-gone = That card has been deleted.
refused-same-picture = { $file } is in the deck already.
refused-too-many-decks = A group can have { $most } decks. Delete one first.
refused-deck-full = A deck holds { $most } cards. Delete some first.
refused-shelf-full = Your group’s { $most } MB of pictures are used up. Delete some cards; those of past games count until the games are cleared away.
refused-server-full = This server has no room for more pictures. Tell whoever runs it.
refused-too-many-uploads = One network can add { $most } pictures a day. Try again tomorrow.
refused-upload-too-large = { $file } is too large. A picture can be { $picture } MB, and a zip { $zip } MB.
refused-upload-stalled = { $file } did not arrive whole. Send it again.
web-uploads-off = This server takes no uploads.
web-uploads-busy = Too many files are arriving at once. Try again in a moment.
web-one-picture = A card takes one picture, and that zip has several.
web-more-remarks = And more like these: { $more }.
web-not-added = { $why } Not added, from { $file } on: { $left }.
