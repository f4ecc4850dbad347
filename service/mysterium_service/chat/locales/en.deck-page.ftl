# The deck page. Its script fills in the facts, so no message here can choose a plural form.

board-own-cards = Your own cards
board-unnamed = Unnamed: { $count }
board-own-cards-invite = Play with your own photos

## The way in

decks-link-for-you = This link is for you alone. It opens your group’s own cards.
decks-open = Open the cards
decks-new-link = The game’s settings in your chat give a new link.
decks-welcome = Make your colleagues the suspects
decks-welcome-how = Add a photo of each, and give it a name. Five are enough: built-in cards fill the rest.
decks-add = Add photos
decks-zip-too = Many at once, or a zip.
decks-drop-too = You can also drop or paste photos here.
decks-uploads-off = This server takes no new pictures. Cards that are here can still be changed or deleted.

## A deck

decks-all = Decks
decks-new = New deck
decks-default-name = Our deck
decks-deck-name = The deck’s name
decks-chosen = Use it in the next games
decks-is-chosen = used in the next games
decks-dealt-first = Your cards are dealt first, so a few are enough. A change holds from the next game.
decks-visions = Visions
decks-add-short = Add
decks-count = { $count } of { $total }
decks-needs = Add { $count } more, or let built-in cards fill in.
decks-enough = A full set: no built-in cards are needed.
decks-nameless = Not dealt until named: { $count }.
decks-twins = More than one card is called { $names }. Players could mix them up.
decks-name-it = Name it
decks-unsaved = Not saved
decks-same-name = Same name
decks-delete-deck = Delete this deck
decks-delete = Delete
decks-sure = Delete “{ $name }”?
decks-sure-card = Delete this card?
decks-all-go = All its cards go with it, for everyone.
decks-games-keep = This cannot be undone. Games in play keep their cards.

## A card

decks-card = Card
decks-naming = Card { $count } of { $total }
decks-name = Name
decks-ask-character = Who is this?
decks-ask-location = Where is this?
decks-ask-object = What is this?
decks-ask-vision = What would you call this?
decks-name-why = A card is dealt once it has a name.
decks-twin = Another card has this name too.
decks-longest = No more fits: the limit is { $most }.
decks-kind = Kind of card
decks-description = What is in the picture? (optional)
decks-description-why = Screen readers say this, and bots go by it.
decks-replace = Change picture
decks-next = Next card
decks-skip = Skip for now
decks-done = Done
decks-no-name = No name
decks-not-saved = “{ $name }” is not saved yet. { $problem }

## Uploads. A problem follows its file's name.

decks-adding = Adding…
decks-adding-many = Adding pictures: { $count } of { $total }
decks-sent = { $sent } of { $size }
decks-stop = Stop
decks-stopped = Stopped. What was added stays.
decks-reports = Problems and notes
decks-retry = Try again
decks-cut = The connection broke off. What was added is safe.
decks-failed = The server could not take it just now (error { $status }).
decks-proxy-limit = This server’s proxy takes no file so large. Send a smaller one, or tell whoever runs it.
decks-too-large = It is { $size }, and the limit is { $most }.
decks-full = The deck is full, with { $most } cards. Delete some, or start a new deck.
decks-folder = { $file } is a folder. Drop the photos that are in it, or a zip of it.
decks-doubt = The names in { $file } can be read in more than one way. Which looks right?

## The next step

decks-name-them = Name the new cards ({ $count })
decks-save = Save the changes
decks-choose = Play with this deck
decks-ready-room = The next game uses this deck.
decks-ready-chat = All set. The next game in your chat uses this deck, and you can close this page.
decks-back = Back to the game

## The small print

decks-scope-room = Only people in this room can see these cards.
decks-scope-chat = Only this chat and the guests at its games can see these cards.
decks-scope-workspace = Only this Slack workspace and the guests at its games can see these cards.
decks-kept = After { $days } without a visit, the room goes, and its decks with it.
decks-used = { $used } of { $most } used.
decks-more = Zips and limits
decks-zip-how = In a zip, folders called Suspects, Places, Weapons and Visions sort the pictures, and each file’s name becomes its card’s.
decks-limits = A picture can be up to { $picture } and { $megapixels } megapixels, and a zip up to { $zip }. There is room for { $decks } decks of { $cards } cards, and { $room } in all.
