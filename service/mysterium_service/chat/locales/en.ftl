# <b>…</b> is strong. `guess 3` is a typed command: keep its words in English.
# An answer to a tap, with the "next-" hint that follows a refusal, has 200 characters.

language-name = English
# Words by which `settings language` finds this file.
language-names = English

## Small words

title = 🕯 <b>Mysterium</b>
heading = <b>{ $words }</b>
group-red = Red
group-blue = Blue
group-green = Green
group-yellow = Yellow
group-purple = Purple
group-white = White
group-decoy-1 = Decoy 1
group-decoy-2 = Decoy 2
seat = { $seat } · { $player }
bot = 🤖 a bot
bot-for = 🤖 for { $person }
bot-label = { $colour } bot
someone = Someone
candidate = { $number }, { $name }
kinds = { $kind ->
    [character] Suspects
    [location] Places
   *[object] Weapons
}
visions = Visions
your-hand = Your hand
final-cards = The final cards
mark-new = new
mark-ruled-out = ruled out
mark-right = right
mark-wrong = wrong
your-chat = your chat
solo-game = Solo game
seconds = { $count } s
minutes = { $count } min
hours = { $count } h
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

## Buttons

button-join = Join
button-ghost = Be the ghost
button-leave = Leave
button-addbot = Add a bot
button-dropbot = Remove a bot
button-settings = Settings
button-begin = Begin
button-open-private = Open the private chat
button-back = Back to the table
button-enlarge = 🔍 Enlarge
button-ready = Ready
button-more = More…
button-send = Send
button-send-to = Send to { $seat }
button-crow = 🐦 Crow ({ $crows } left)
button-my-cards = Show my cards
button-my-move = Show my move
button-again = Play again
button-withdraw = Withdraw from { $seat }
button-status = Status
button-hand = My cards
button-describe = Describe in words
button-recap = Recap
button-pause = Pause
button-resume = Resume
button-extend = More time
button-skip = Skip { $seat }
button-skip-ghost = Skip the ghost
button-end = End the game
button-second = I agree
button-take-seat = Take the seat
button-wake = Wake the game
button-sure-crow = Yes, send the crow
button-sure-end = Yes, end it
button-sure-forgetme = Yes, forget me
button-new = New game
button-rules = How to play
button-solo = Play solo
button-solo-ghost = Solo as the ghost
button-as-myself = Do it as myself

## The lobby

three-lines =
    One of you is a ghost, who speaks only in dream pictures.
    The rest are psychics, with 7 rounds, called hours, to find a suspect, a place and a weapon each.
    Then you vote on the culprit, and win or lose together.
lobby-players = <b>Players: { $count } of { $most }</b>
lobby-player = { $ghost ->
    [true] 👻 { $player }, the ghost
   *[false] 🔮 { $player }
}
lobby-call = { $enough ->
    [true] Not on the list? Tap <b>Join</b>. When everyone is in, tap <b>Begin</b>.
   *[false] Not on the list? Tap <b>Join</b>. It takes two, and a bot counts.
}
lobby-unreachable = ⚠️ { $players }: tap <b>Open the private chat</b> and press Start, so that I can send you secrets.
lobby-empty = Everyone has left, so the lobby is closed.
lobby-shown = The game has not begun. Its lobby is in the group.
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
rules-standard = Standard rules
rules-rulebook = Rulebook
pace-live = Live
pace-relaxed = Relaxed
pace-days = Over days
hourglass-of = ⏳ { $duration } to guess
deck-named = 🎴 { $deck }
deck-builtin = 🎴 Built-in deck
opened = The lobby is open.
joined = You are in. Head back to the table.
joined-unreachable = You are in. One more step: open our private chat and press Start.
volunteered = You will be the ghost.
left = You have left the game.
bot-added = { $count ->
    [1] A bot has joined.
   *[other] { $count } bots have joined.
}
bot-removed = A bot has left.
begun = The séance begins.
briefing-ghost =
    👻 <b>You are the ghost.</b>
    Each psychic must find one card. Send them dream pictures that hint at it, by a colour, a shape, a thing or a mood.
    🤫 Stay silent: no words, no emoji, no reactions.
briefing-psychic =
    🔮 <b>You are a psychic: { $seats }</b>{ $count ->
        [one] {""}
       *[other] {" "}(you play both seats)
    }
    The ghost will send you dream pictures. Under each, tap the number of the card that it reminds you of.
    Find your suspect, then your place, then your weapon. Talk it over: you win together.

## The table

clock = 🕰 <b>Hour { $hour } of { $hours }</b>
ghost-and-crows = 👻 { $ghost } · { $crows ->
    [one] 1 crow
   *[other] { $crows } crows
}
supplies = 👁 { $clairvoyance } · 👍{ $agrees } 👎{ $doubts }
ghost-is-choosing = { $phase ->
    [culprit] 👻 The ghost ({ $ghost }) is choosing the culprit and three final cards, in private.
   *[visions] 👻 The ghost ({ $ghost }) is choosing visions, in private.
}
waiting-for = Waiting for { $players }.
deadline = Deadline: { $time }
paused = ⏸ The clock is paused.
asleep = 💤 The game is asleep.

## An hour

vision = <b>Hour { $hour }: a vision for</b> { $seat }
vision-ask = { $count ->
    [one] Which { $kind ->
        [character] suspect
        [location] place
       *[object] weapon
    } does this dream point to? Tap its number.
   *[other] All these dreams point to one { $kind ->
        [character] suspect
        [location] place
       *[object] weapon
    }. Tap its number.
}
vision-empty = The ghost has no cards left to give this hour.
hourglass-turned = ⏳ <b>Hour { $hour }: time to guess</b>
hourglass-warning = ⌛ <b>Hour { $hour }: time is nearly up</b>
hourglass-last-call = 🔔 <b>Hour { $hour }: last call</b>
hourglass-over = ⌛ Hour { $hour }
hourglass-ask = { $small ->
    [true] Tap a card under each of your visions, then <b>Ready</b>.
   *[false] Tap a card under your vision. Bets on the others’ guesses will appear here.
}
last-call-ask = Time is up. Tap a number under your vision now, or a bot will guess for you.
guess = { $seat } → { $card }
guess-missing = { $seat } → …
you-point = { $two ->
    [true] { $seat } points at { $number }, { $name }.
   *[false] You point at { $number }, { $name }.
}
you-agree = You agree with { $seat }. 👍 left: { $left }.
you-doubt = You doubt { $seat }. 👎 left: { $left }.
you-withdraw = You take your token back from { $seat }.
you-are-ready = You are ready.
token-returned = { $seat } changed their guess, so your token is back. Place it again if you like, then tap Ready.
answers = <b>Hour { $hour }: the answers</b>
answer = { $right ->
    [true] ✅ { $seat }: { $card }{ $done ->
        [true] . All three found!
       *[false] {""}
    }
   *[false] ❌ { $seat }: not { $card }
}
answer-missing = ➖ { $seat }: no guess
alt-answer = { $seat }: { $right ->
    [true] right.
   *[false] wrong.
}
tokens-paid = 👁 Clairvoyance for right bets: { $gains }
tokens-unpaid = 👁 No bet paid off.
finished-early = 👁 Clairvoyance for finishing early: { $gains }
tokens-return = All spent tokens are back.
clock-strikes = 🕰 It is now <b>hour { $hour } of { $hours }</b>.
all-found = 🎉 <b>Every card is found. On to the finale!</b>
doomed = Too few hours are left for everyone to find their cards, so this game cannot be won. Play on for the fun of it, or end it and see the answers.

## The ghost

selected = Selected: { $places }
selected-none = Nothing is selected.
vision-sent = { $count ->
    [one] One card
   *[other] { $count } cards
} sent to { $seat }.
confirm-crow = The crow takes { $count ->
    [one] one card
   *[other] { $count } cards
} from your hand, and you draw anew. { $crows ->
    [one] It is your last crow.
   *[other] It uses one of your { $crows } crows.
}
confirm-below = Confirm it in the new message.
crow-sent = The crow has flown. Here are your new cards.
crow-flew = 🐦 A crow flies off: the ghost has drawn new cards. { $crows ->
    [0] No crow is left.
    [one] One crow is left.
   *[other] { $crows } crows are left.
}
culprit-chosen = Culprit: { $group }
culprit-sent = The final cards are sent. The psychics will vote.

## The finale

finale = 🗳 <b>Who is the culprit?</b>
finale-secret = The ghost sent three cards for one group: its suspect, its place and its weapon. See yours in private, keep them to yourself, and tap a number. Votes are secret.
finale-mine = { $count ->
    [one] Your clairvoyance shows you one of the three final cards.
    [2] Your clairvoyance shows you two of the three final cards.
   *[other] Your clairvoyance shows you all three final cards.
} All three hint at one group: its suspect, its place and its weapon. Tap that group’s number, and do not discuss your cards.
finale-open = The three cards hint at one group: its suspect, its place and its weapon, in any order. { $players ->
    [2] Tap its number.
   *[other] Talk it over and tap its number. If you cannot agree, both tap <b>Ready</b>.
}
have-voted = Voted: { $players }.
vote = { $player } → { $group }
you-vote = You vote for { $group }.{ $open ->
    [true] {" "}You can change it until the last vote is in.
   *[false] {""}
}
ending = { $result ->
    [won] 🌅 <b>You win! The ghost is at peace</b>
    [lost] 🌑 <b>The mystery stays unsolved</b>
   *[ended] 🕯 <b>The séance is over</b>
}
tie-break = A tie, settled by { $seat }, who { $rule ->
    [clairvoyance] has the most clairvoyance.
    [hour] finished first.
   *[seat] sits first.
}
verdict = Your verdict: { $group }
nobody-voted = Nobody voted.
out-of-time = The seventh hour has passed with cards still to find.
culprit = The culprit: <b>{ $character }</b> · { $location } · { $object } (group { $group })

## Hints in a solo game

tip = 💡 { $tip }
tip-vision = Match a colour, a thing or a mood.
tip-tokens = You have only a few bets, which come back in hour 4. Each right one earns clairvoyance 👁, and enough of that shows you more of the final clue.
tip-answers = A right guess moves a psychic on to their next card. After a wrong one they keep their visions and get another.
tip-ghost = A good clue suits the target and none of its rivals. One clear card beats three vague ones. A crow swaps a poor hand.
tip-culprit = A psychic may see only one of your three cards, so make each of them count.
tip-vote = Bots leave the vote to you, so your tap decides. You need not explain every card: which group fits best?

## Steering and absence

done = Done.
paused-by = ⏸ { $player } paused the clock. The time that was left is kept.
resumed-by = ▶️ { $player } started the clock again.
extended-by = ⏳ { $player } added { $duration }.
skipped-by = ⏭ { $player } skipped { $whom }. { $voting ->
    [true] The vote goes on without them.
   *[false] A bot makes the move.
}
ended-by = { $player } ended the game.
confirm-end = End this game for everyone, and show the answers?
motion = { $player } would like to { $verb ->
    [pause] pause
    [resume] resume
    [extend] add time
    [skip] skip a late player
   *[end] end the game
}. { $hosted ->
    [true] It takes the host, or
   *[false] It takes
} { $missing ->
    [one] one more player.
   *[other] { $missing } more players.
}
motion-counted = Counted. { $hosted ->
    [true] It takes the host, or
   *[false] It takes
} { $missing ->
    [one] one more player.
   *[other] { $missing } more players.
}
more = What would you like to do?
nudge = { $phase ->
    [vote] 🗳 { $players }, the table is waiting for your vote.
   *[visions] 👻 { $players }, the table is waiting for your cards. Your screen is in our private chat.
}
reminder = ⏰ <b>Your move in Mysterium</b>
reminder-over = ⏰ This reminder has passed.
moved-for = { $phase ->
    [vote] Time is up: the vote closes without { $players }.
   *[other] Time is up: a bot makes the move for { $players }.
}
left-the-game = 🤖 { $player } has left, so a bot takes the seat until they or an onlooker want it.
psychic-replaced = 🤖 { $player } has missed two hours, so a bot takes the seat until they or an onlooker want it.
ghost-replaced = 🤖 The ghost has not answered, so a bot takes over until { $player } returns.
new-host = { $player } is the host now.
sat-down = { $ghost ->
    [true] 👻 { $player } takes over as the ghost.
   *[false] 🔮 { $player } takes a seat from a bot.
}
fell-asleep = 💤 Nobody is playing, so the game has gone to sleep. Any player can wake it within 30 days.
closing-soon = 💤 This game has been still for weeks. Unless a player wakes it, it closes: { $time }
closed-idle = { $begun ->
    [true] This game was still for 30 days, so it has closed.
   *[false] Nobody began this game, so its lobby has closed. `new` opens another.
}
cannot-reach = ⚠️ { $player }, I cannot reach you in private. Open our chat to see your cards.
cut-off = ⚠️ I cannot post in { $chat }.
cut-off-private = ⚠️ I cannot send { $player } a private message.
cause-removed = I am no longer in that chat. Add me to it again.
cause-muted = I am not allowed to write there. An admin can allow it.
cause-no-photos = The group does not let me send photos, and this is a game of pictures. An admin can allow photos in the group’s permissions, or make me an admin.
cause-topic-closed = That topic is closed. An admin can reopen it.
cause-topic-gone = That topic seems to have been deleted. If so, a new game needs another topic.
cause-chat-gone = That chat has been deleted, so a new game needs another one.
cause-archived = That channel is archived. Unarchive it, and invite me again.
cause-restricted = A setting of the workspace or of the app forbids it ({ $said }). An admin can change that.
cause-quota = The workspace has reached its limit on messages. An admin can look into that.
cause-unknown = My message keeps being refused, with these words: “{ $said }”. Whoever runs this bot may know more.
cause-failing = Sending keeps failing ({ $said }). I am still trying.
cause-our-fault = I could not make a message, through a fault of my own. Whoever runs this bot will find it in the log.
cut-off-then-resume = ⏸ The game is paused. Tap <b>Resume</b> once I can post, and I will send what was missed.
cut-off-then-resume-event = ⏸ The event is paused. Once I can post, type `event resume` in its channel.
cut-off-then-status = Once I can post, type `status` there to see what was missed.
cut-off-lost-ending = A table’s ending could not be shown in its thread.
message-left-out = ⚠️ Sorry, one of my messages could not be sent here. `status` and `recap` show where the game stands.
time-given-back = 🔌 I was away for { $duration }, and have added that to the clock. If a tap of yours got no answer, tap again.
apology = Sorry, something went wrong on my side, and that was not done. The game is unharmed.
apology-paused = ⚠️ Sorry, something went wrong on my side, so the clock is paused. `resume` starts it again.
too-fast = That is too many commands at once. Wait a few seconds.
not-allowed = This bot is private, and does not play in this chat.
anonymous = I cannot tell who an anonymous admin is. Please use the buttons.

## Showing

shown = Here it is.
sent-privately = Sent to you in private.
describe-seat = { $seat } seeks a { $kind ->
    [character] suspect
    [location] place
   *[object] weapon
} among { $numbers }.
describe-vision = { $new ->
    [true] New vision.
   *[false] Earlier vision.
} { $card }
recap = { $hours ->
    [0] <b>No hour has ended since your last move.</b>
    [one] <b>One hour has ended since your last move.</b>
   *[other] <b>{ $hours } hours have ended since your last move.</b>
}
games = { $count ->
    [0] You are in no game. Type `new` in a group, or `solo` here.
   *[other] <b>Your games</b>
}
games-entry = { $mine ->
    [true] 🔔 { $chat }: <b>your move</b>
   *[false] • { $chat }: { $hour ->
        [0] in the lobby
       *[other] hour { $hour } of { $hours }
    }
}
which-game = Which game is that for?
confirm-forgetme = I will erase your name, ids, settings and record, for good. A bot takes your seat in any game that is running.
forgotten = I have forgotten you. If you write to me again, we start as strangers.

## Settings

settings-chat = { $lobby ->
    [true] ⚙️ <b>Settings for this game and the next ones</b>
   *[false] ⚙️ <b>Settings for the next game</b>
}
settings-chat-help =
    A harder game has more cards to choose from. The rulebook has a longer hourglass and other crows.
    Time zone: { $zone }. You can also type `settings hourglass 90s` or `settings zone Madrid`.
settings-mine =
    ⚙️ <b>Your settings</b>
    In games over days, nothing reaches you in your quiet hours.
    Time zone: { $zone }. You can also type `settings zone Madrid` or `settings quiet 23-7`.
weekends-on = Play at weekends
weekends-off = Stop at weekends
reminders-on = Reminders
reminders-off = No reminders
quiet-hours = 🌙 { $hours }
quiet-off = No quiet hours

## Help

help-start = { $private ->
    [true] Learn in five minutes with bots, or add me to a group to play with friends.
   *[false] For 2 to 7 players, in half an hour or over days.
}
rules =
    🕯 <b>How to play</b>

    You win or lose together. The <b>ghost</b> knows each psychic’s suspect, place and weapon, and may speak only in pictures.

    <b>Each hour</b> (there are 7)
    1. The ghost gives every psychic a vision: one or more dream cards.
    2. Psychics talk, and each points at the card that their vision suggests. You may change your mind until time is up.
    3. With four or more players, bet 👍 or 👎 on the others’ guesses. A right bet gives 1 clairvoyance. Spent tokens come back in hour 4.
    4. Right: you move on to your next card. Wrong: you keep your visions and get another. Finishing early gives clairvoyance too.

    The ghost may send a crow to swap a poor hand, a few times a game at most.

    <b>The finale</b>
    If everyone has three cards after 7 hours, each psychic’s cards form a group. The ghost picks one as the culprit, and gives three last cards: for its suspect, its place and its weapon.
    Clairvoyance decides how many you see: two from 5 and three from 7 (with six or seven players, from 7 and 10). Vote in secret. The group with most votes is your verdict, and a tie goes to the most clairvoyant.

    With two or three players, each psychic plays two seats, there are no tokens, and the finale is open.

## What can be done now

next-join = Tap Join to play.
next-begin = Tap Begin when everyone is in.
next-watch = You can watch, or take a bot’s seat with `join`.
next-return = `join` gives you your seat back.
next-give = Pick cards on your screen and send them; `hand` shows it.
next-ghost-waits = It is the psychics’ move.
next-guess = Tap a number under your newest vision.
next-ready = Tap Ready when you are done.
next-vote = Tap a group’s number to vote; `hand` shows your cards.
next-wait-ghost = The ghost is choosing cards.
next-wait-others = Wait for the others.
next-wait-votes = Your vote is in.

## Refusals

refused-no-game = { $private ->
    [true] You are in no game. Try `solo`, or type `new` in a group.
   *[false] No game is open here. `new` opens one.
}
refused-game-open = { $begun ->
    [true] A game is running here. `status` shows it, and `end` stops it.
   *[false] A lobby is open here already. `join` takes a seat, and `status` shows it.
}
refused-game-over = That button belongs to a game that is over.
refused-old-button = That button is from an earlier step.
refused-groups-only = Type `new` in a group chat that I am in, or play here with `solo`.
refused-private-only = Solo games are played in our private chat. Here, try `new` and add a bot.
refused-nothing-to-repeat = There is no earlier game to play again. `new` opens one.
refused-not-begun = The game has not begun.
refused-begun = The game has begun already.
refused-not-playing = You are not in this game.
refused-away = A bot has your seat.
refused-no-briefing = The clock cannot wait for you to read now.
refused-table-full = The table is full: { $most } can play.
refused-no-bots = There is no bot to remove.
refused-too-few = It takes two. Wait for a friend, or add a bot.
refused-unreachable = I cannot reach { $players } in private yet. They must open our chat and press Start.
refused-open-private = I answer that in private. Open our chat and press Start.
refused-no-free-seat = No seat is free now.
refused-psychic-as-ghost = A psychic cannot become this game’s ghost.
refused-ghost-as-psychic = You have seen the ghost’s screen, so you cannot be a psychic in this game.
refused-too-many-games = A chat can open { $most } games an hour. Try again later.
refused-too-many-tables = You are in { $most } games already. Leave one first.
refused-ghost-only = Only the ghost can do that.
refused-psychics-only = Only a psychic can do that.
refused-not-now = { $phase ->
    [visions] Not now: the ghost is giving visions.
    [hourglass] Not now: everyone has their vision, and the psychics are guessing.
    [last-call] Not now: it is the last call, and only a missing guess can be made.
    [culprit] Not now: the ghost is choosing the culprit.
    [vote] Not now: the psychics are voting.
   *[over] The game is over.
}
refused-empty-seat = Nobody plays { $seat } in this game.
refused-seat-finished = { $seat } has found all three cards.
refused-vision-given = { $seat } has had this hour’s vision.
refused-no-cards = Pick at least one card first.
refused-card-twice = A card can be played only once.
refused-not-in-hand = Your hand has no card { $number }.
refused-empty-hand = Your hand is empty.
refused-no-crows = You have no crow left.
refused-no-crow-this-hour = You have used this hour’s crow.
refused-crow-takes-all = With these rules a crow takes the whole hand: type just `crow`.
refused-not-your-seat = Those numbers are for { $seat }.
refused-no-vision-yet = { $seat } has no vision yet this hour.
refused-locked = It is the last call, so your guess is locked.
refused-no-such-number = There is no { $number }: choose from 1 to { $most }.
refused-taken = Another psychic has found { $number } already.
refused-ruled-out = You have tried { $number }, and it was wrong.
refused-guess-first = Make your guess first.
refused-no-tokens-here = There are no tokens with two or three players.
refused-own-guess = You cannot bet on your own guess.
refused-no-guess-there = { $seat } has not guessed yet.
refused-guess-changed = { $seat } now points at { $card }, so no token was placed.
refused-no-agree-tokens = You have no 👍 left.
refused-no-doubt-tokens = You have no 👎 left.
refused-no-token-there = You have no token on { $seat }.
refused-three-cards = Pick exactly three cards.
refused-no-culprit = Pick the culprit’s group first.
refused-just-vote = There is no Ready in a secret vote.
refused-vote-first = Vote first.
refused-secret = Hush, others can read that! Use the buttons, or type it to me in private.
refused-which-game-short = You are in several games. Type that with numbers, and I will ask which.
refused-not-yours-to-steer = That is for the players and the chat’s admins.
refused-already-paused = The clock is paused already.
refused-not-paused = The clock is not paused.
refused-nothing-to-extend = No clock is running.
refused-not-awaited = The table is not waiting for { $player }.
refused-forgetme-typed = This erases your name, settings and record for good. To go ahead, type `forgetme yes`.

## A platform's menu of commands

menu-about = A game of dreams and deduction for 2 to 7 friends. Add me to a group, or play solo here.
menu-new = Open a game in this chat
menu-solo = Play a game by yourself
menu-status = Show where the game stands
menu-hand = Show your own cards or visions
menu-recap = Catch up on what you missed
menu-pause = Stop the clock
menu-resume = Start the clock again
menu-settings = Change difficulty, pace or language
menu-end = End the game
menu-games = List your games
menu-stats = Show your record
menu-rules = Read how to play
menu-help = List every command
