# The board's words. They are for a page: nothing here speaks of chats or of typing to start.
#
# A "board-" message is filled in by the page, so it has no variants, and a count in it must read
# well with any number. Room is short: on a phone the strip has about 24 characters for what is
# asked and 70 for the hint, a third of the button bar has 11, and a card's flag has 9.
# A "scene-" message is said by the service.

## Small words

board-you = You
board-bot = Bot
board-the-ghost = ghost
board-back = Back
board-next = Next
board-cancel = Cancel
board-continue = Continue
board-enlarge = Enlarge
board-moment = One moment…
board-face-down = A card, face down
board-kinds-character = Suspects
board-kinds-location = Places
board-kinds-object = Weapons
board-your-hand = Your hand
board-final-cards = The final cards

## The strip

board-hour-of = Hour { $hour } of { $hours }
board-left = Time left: { $time }
board-clock-pause = Paused
board-clock-asleep = Asleep
board-clock-sand = The hourglass waits
board-paused = The clock is paused. The menu resumes it.
board-resumed = The clock runs again.
board-asleep = Nobody was playing, so the game is asleep.
board-reading = The clock waits while a newcomer reads the rules: { $names }
board-waiting-for = Waiting for { $names }
board-waiting-others = Waiting for the others
board-seats = Seats
board-chip-found = cards found: { $count } of { $of }
board-chip-guess = guess: { $card }
board-chip-thinking = no guess yet
board-chip-waits = waits for a vision
board-chip-sent = sent
board-chip-ready = ready
board-chip-voted = has voted
board-chip-bot = played by a bot
board-chip-host = host
board-chip-away = away, and a bot minds the seat
board-chip-agree = you agree
board-chip-doubt = you doubt
board-ghost-is = Ghost: { $name }
board-host-is = Host: { $name }
board-clairvoyance = Clairvoyance: { $count }
board-agrees-left = Agree tokens left: { $count }
board-doubts-left = Doubt tokens left: { $count }
board-crows = Crows left: { $count }

## The lobby

board-no-game = No game is open here.
board-room = Room “{ $title }”.
board-players = Players
board-free-chair = free
board-invite-friends = Invite your friends
board-begin-when = Begin when all are in
board-ghost-by-lot = If nobody offers, the ghost is drawn by lot.
board-you-haunt = You are the ghost
board-takes-two = It takes two. Invite a friend, or add a bot.
board-table-full = The table is full
board-players-only = Only the players can change this.
board-qr = The link, as a QR code
board-present = In this room: { $names }
board-maybe-ghost = ghost?
board-lot-decides = A lot will pick the ghost.
board-offered-too = Someone else has offered to be the ghost too, so a lot will decide.
board-asked-chair = invited
board-others-asked = The others are invited
board-in-again = New game: are you in?
board-new-game-open = A new game is open. Are you in?
board-wait-for-seat = Wait for a seat
board-stop-waiting = Stop waiting
board-your-wait = You are number { $turn } in line
board-waiting-list = In line: { $names }.
board-many-waiting = In line for a seat: { $count }.
board-waiting-first = Whoever waits goes first next time.
board-called-up = A seat came free, and it is yours.
board-seat-gone = You no longer have a seat at this table.
board-wait-over = You are no longer in line for a seat.

## Who plays, and removing someone

board-is-in = has a seat
board-waits-as = number { $turn } in line for a seat
board-not-answered = invited, with no answer yet
board-remove-for-now = Remove { $name } from this table? They can join again.
board-remove-in-game = Remove { $name } from this game? A bot takes the seat, and they cannot take it back.

## Being away

board-be-away = Be away…
board-away-how = A bot can mind your seats, in all your games with others, so that nobody waits for you. For how long?
board-away-over-days = This is for the players of a game over days.
board-is-away = away
board-away-until = away until { $time }
board-you-are-away = You are away until { $time }.
board-gone-away = { $name } is away, and a bot minds the seat.

## A first-timer's briefing

board-brief-psychic = You are a psychic
board-brief-psychic-1 = A murdered ghost knows a suspect, a place and a weapon for each of you, but speaks only in dream pictures: visions.
board-brief-psychic-2 = Each round, called an hour, guess the card that your vision hints at. There are seven hours to find all three.
board-brief-psychic-3 = Talk it over and help each other. You win or lose together.
board-brief-held = Take your time: the clock waits while you read, for up to two minutes.
board-brief-two-seats = With two or three players, each psychic plays two seats, and there are no bets.
board-brief-ghost = You are the ghost
board-brief-ghost-1 = Each psychic must find a suspect, a place and a weapon, and only you know which.
board-brief-ghost-2 = Each round, called an hour, send each of them a dream picture that hints at their card: by a colour, a thing or a mood.
board-brief-ghost-3 = Stay silent until the end. You win or lose together.
board-got-it = Got it

## First steps, each pointed at on the board

board-learn-look = A murdered ghost sends you dreams as clues. Which suspect do they remind you of? Tap one.
board-learn-guess = Does it fit? Guess it.
board-learn-second = That guess is in. Now your second seat, with its own vision.
board-learn-visions = All these visions hint at the same card. Tap one to see it large.
board-learn-visit = You all win together. Tap here to see a teammate’s vision and guess.
board-learn-bet = Bet on it. Right bets earn clues in the finale.
board-learn-ready = Tap Ready to hear the ghost’s answers.
board-learn-pick = You are the ghost, and speak in pictures. Tap one that hints at: { $card }.
board-learn-send = Send it, or try another.
board-learn-rivals = They choose among these too. A good clue fits none of them.
board-learn-crow = A poor hand? A crow swaps it.
board-learn-group = One of these groups is the culprit, and you decide which. Tap one.
board-learn-three = Now three cards: for its suspect, place and weapon.
board-learn-vote = The ghost now hints at one group: the true suspect, place and weapon. Tap the one that fits.

## Guessing

board-ghost-choosing = The ghost is choosing
board-study-character = Meanwhile, tap the suspects to study them.
board-study-location = Meanwhile, tap the places to study them.
board-study-object = Meanwhile, tap the weapons to study them.
board-vision-coming = A vision is on its way
board-no-vision = The ghost had no card left
board-your-vision = Your vision
board-vision-of = Vision: { $name }
board-more-visions = more visions
board-ask-character = Who is your suspect?
board-ask-location = Where is your place?
board-ask-object = What is your weapon?
board-tap-character = Tap a suspect to compare
board-tap-location = Tap a place to compare
board-tap-object = Tap a weapon to compare
board-guess-how = Guess it, or tap another. A large card opens full screen.
board-goal = You have seven hours to find your suspect, place and weapon.
board-guess-ends = Guess { $card }, and end the hour
board-two-seats = You play two seats, each with its own cards. This is { $seat }.
board-one-card = All your visions hint at one card.
board-last-call = Last call: guess now, or a bot will.
board-pick-first = Tap a card first
board-guess = Guess { $card }
board-change-to = Change to { $card }
board-your-guess = Your guess: { $card }
board-tried = You have tried this one
board-is-taken = Another psychic found this
board-locked = Last call: all else is locked
board-taken = taken
board-found-by = found by { $name }
board-guessed-by = guessed by { $names }
board-your-turn = Your vision has come
board-still-to-guess = You have yet to make your own guess.
board-to-my-vision = Back to my vision
board-guess-first = Make your own guess first.
board-say-ready = Tap Ready when sure
board-may-change = Guesses can change until the hour ends.
board-doomed = This game cannot be won now. Play on, or end it in the menu.
board-all-found = All three cards found

## Betting

board-bet-or-ready = Bet, or tap Ready
board-bet-where = Tap a psychic above to bet on their guess.
board-is-right = Is { $name } right?
board-bet-how = A right bet earns 1 clairvoyance. { $two } and { $three } each show one more final clue.
board-bet-more = You have earned every final clue. More clairvoyance settles a tie.
board-withdraw-how = Tap it again to take your token back.
board-agree = Agree
board-doubt = Doubt
board-no-guess-yet = No guess yet: { $name }
board-to-their-guess = Back to the guess: { $name }
board-tokens-later = You have none of those left. They come back in hour { $hour }.
board-tokens-gone = You have none of those left.

## The ghost

board-show = { $name } seeks: { $card }
board-show-how = Pick a picture from your hand that hints at it. Stay silent.
board-tap-hand = Tap a picture in your hand
board-target = answer
board-rival = rival
board-rivals = Rivals
board-sent-before = Already sent
board-send-to = Send to { $name }
board-send-several = Send { $count } to { $name }
board-sent-to = Sent to { $name }
board-others-wait = Others still wait for a vision.
board-next-seat = Next: { $name }
board-select = Select
board-add = Add one
board-add-how = Tap another picture, to send with it.
board-add-why = A vision can have several pictures. Pick the first one.
board-unselect = Put back
board-ghost-watches = Watch, and stay silent
board-watch-guesses = Watch the guesses
board-crow = Swap cards
board-crow-all = The crow takes your whole hand, and you draw anew.
board-crow-some = The crow takes the cards that you have selected ({ $count }), and you draw anew.
board-crow-select = First select the cards that the crow should take.

## The answers

board-answers = Hour { $hour }: the answers
board-strikes = The clock strikes
board-skip-answers = Skip
board-you-are-correct = You are right! { $card }
board-you-are-wrong = Wrong: it is not { $card }
board-is-correct = { $name } is right: { $card }
board-is-wrong = { $name } is wrong: not { $card }
board-no-guess = No guess
board-after-character = Next, you seek your place.
board-after-location = Next, you seek your weapon.
board-after-object = You have found all three!
board-after-wrong = You keep your visions, and get another.
board-gains = Clairvoyance, for bets and early finishes: { $gains }
board-tokens-back = All spent tokens are back.
board-to-finale = Every card is found. On to the finale!
board-time-is-up = The last hour has passed.

## The finale

board-groups = Groups
board-group = group { $number } ({ $card })
board-choose-culprit = Choose the culprit
board-culprit-how = Pick a group, and a card each for its suspect, place and weapon.
board-pick-group = Tap a group
board-three-cards = Pick cards: { $count } of { $of }
board-accuse = Send for { $group }
board-ghost-culprit = The ghost picks a culprit
board-study-groups = One of these groups did it. Tap any card to study it.
board-ghost-vote = The psychics are voting
board-who-is-culprit = Who is the culprit?
board-vote-secret = Each clue hints at one card of that group. Do not discuss your clues.
board-vote-open = Each clue hints at the suspect, place or weapon of one group.
board-needs = This clue needed { $count } clairvoyance
board-vote-for = Vote for { $group }
board-your-vote = Your vote: { $group }
board-vote-change = You can change your vote until the last one is in.
board-ready-vote = Agree on one group. If you cannot, both vote and tap Ready.
board-votes-of = votes: { $names }
board-culprit-is = The culprit: { $group }

## The ending

board-votes-in = The votes are in
board-verdict = Your verdict: { $group }.
board-reveal = Reveal the culprit
board-won = You win!
board-lost = The mystery is unsolved
board-ended = The séance is over
board-at-peace = The ghost is at peace
board-revealed = The truth comes out
board-hours-used = Hours used: { $count } of { $of }
board-culprit-was = The clues above meant the culprit: { $cards }
board-solutions = The cards that each psychic had to find
board-what-was-meant = What the ghost meant
board-meant = This vision meant: { $card }
board-none-sent = No vision was sent for this card
board-not-found = not found
board-next-game = Next game

## Watching

board-watching = You are watching
board-away = A bot has your seat
board-take-back = Take it back
board-out = You can only watch this game
board-take-seat = Take a seat
board-no-seat = No seat is free now

## News

board-got-vision = A vision for { $name }.
board-guesses = { $name } guesses { $card }.
board-token-back = { $name } has a new guess, so your token is back.
board-crow-flew = A crow flies off: the ghost has new cards.
board-bot-took-seat = A bot now plays for { $name }.
board-sat-down = { $name } takes a seat from a bot.
board-motion = Asked for by { $names }: { $what }. You can agree in the menu.
board-motion-mine = You asked for this: { $what }. It takes the host, or most of the players.
board-motion-no-host = You asked for this: { $what }. It takes most of the players.

## Talk

board-talk = Talk
board-talk-unread = Talk, unread: { $count }
board-talk-empty = Nobody has spoken yet.
board-talk-solo = Bots do not talk, but every move can be typed here. Try /help.
board-type = Talk, or type /help
board-type-ghost = The ghost stays silent…
board-type-command = Type a command
board-hush = Hush! The ghost speaks only in pictures. Send this only if it gives no hint.
board-send-anyway = Send anyway

## The menu

board-hours = The hours so far
board-no-hours = No hour has ended yet.
board-see-again = See hour { $hour } again
board-supplies = Clairvoyance { $count } · Agree { $agrees } · Doubt { $doubts }
board-signs = What the signs mean
board-sign-found = Cards found: suspect, place and weapon.
board-sign-guess = The number of the card that they guess. Tap the seat to see it.
board-sign-ready = They are ready for the answers, or have voted.
board-sign-crow = Crows: how often the ghost can still swap cards.
board-sign-eye = Clairvoyance, from right bets and from finishing early. In the finale you see one clue, two from { $two }, and all three from { $three }.
board-sign-agree = Your tokens, to bet that another guess is right or wrong. Spent ones come back once, in hour { $hour }.
board-in-words = Card descriptions
board-commands = Typed commands
board-record = Your record
board-sound-on = Sound is on
board-sound-off = Sound is off
board-text-view = Text view
board-skip = Skip a player…
board-leave = Give up my seat
board-skip-player = Skip { $name }
board-skip-how = A bot makes a late player’s move, or the vote goes on without them.
board-asked-by = { $what } ({ $names })
board-confirm-close = Close this lobby for everyone?
board-confirm-leave = A bot takes your seat, until you or an onlooker want it.
board-confirm-leave-lobby = Give up your seat? You stay in the room, and can join again.
board-sure-leave = Yes, leave
board-forget = Forget me
board-forgotten = Your name, talk and record have been erased.

## Said by the service

scene-unreadable = The page sent something that cannot be read, so nothing was done. Try reloading it.
scene-setting-difficulty = Difficulty
scene-setting-pace = Pace
scene-setting-rules = Rules
scene-setting-weekends = Weekends
scene-setting-zone = Time zone
scene-setting-deck = Deck
scene-setting-language = Language
scene-builtin = Built-in deck
scene-difficulty-easy = fewest cards
scene-difficulty-medium = more cards
scene-difficulty-hard = most cards
scene-rules-standard = made for playing apart
scene-rules-rulebook = as in the board game
scene-weekends-on = Time runs every day
scene-weekends-off = Time stops at weekends
scene-pace =
    { $pace }
    { $time } to guess
scene-reason = { $same ->
    [true] The ghost saw this in both: { $seen }.
   *[false] The ghost meant “{ $seen }” to suggest “{ $meant }”.
}
scene-reason-none = It was the best of a poor hand.
scene-abstained = Bots and skipped players do not vote.
scene-commands =
    Every move can be typed too. Nobody else sees a command.

    <b>Psychics:</b> `guess 3`, `agree red`, `doubt red`, `withdraw red`, `ready`, `vote 2`
    <b>The ghost:</b> `vision red 1 4`, `crow`, `culprit 2 1 4 6`
    <b>Look:</b> `card place 3`, `describe`, `recap`, `rules`, `stats`
    <b>Steer:</b> `pause`, `resume`, `extend`, `skip red`, `end`
    <b>Set:</b> `settings hourglass 90s`, `settings zone Madrid`
scene-company-commands =
    <b>The table:</b> `ghost`, `ghost off`, `leave`, `remove Kim`
    <b>You:</b> `away 3d`, `away off`, `next`
