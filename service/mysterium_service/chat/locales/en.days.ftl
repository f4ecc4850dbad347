## Guesses and bets

vision-guess = 👉 Points at { $card }
guesses = The guesses
hourglass-bets = 🎯 <b>Hour { $hour }: place your bets</b>
bets-ask = If you like, bet 👍 or 👎 on a guess: right bets help you in the finale. Then tap <b>Ready</b>.
bets-done = You are ready, and can still bet until the hour ends.
bets-locked = It is the last call for those who have not guessed, so the bets are locked.
nothing-to-bet-on = There is nothing to bet on yet. I will call you when there is.
button-new-guesses = 🔍 Show new guesses ({ $count })

## What a player is told in private

answer-short = { $right ->
    [true] ✅ { $emblem } { $player }: { $card }
   *[false] ❌ { $emblem } { $player }: not { $card }
}
guessed-for-you = 🤖 A bot guessed for you. If it must again, it keeps your seat.
doomed-short = Too few hours are left to win. Play on for fun.
your-seat-lost = { $ghost ->
    [true] 🤖 The table in { $chat } waited for your cards, so a bot is the ghost until you return.
   *[false] 🤖 You missed two hours in { $chat }, so a bot has your seat until you return.
}
button-seat-back = Take my seat back
you-were-skipped = { $voting ->
    [true] ⏭ { $player } skipped you, so the vote goes on without you.
   *[false] ⏭ { $player } skipped you, so a bot has made your move.
}
motion-over = This wish no longer needs you.

## Quiet nights

night-ask = 🌙 In a game over days I write when it is your move. Shall I keep quiet <b>{ $hours }</b>? Tap where you are, or type your city.
night-pick = 🌙 Tap the city whose clock matches yours, or type your own.
night-set = 🌙 I will keep quiet { $hours }, by the clock in { $city }. `settings` changes that.
night-off = 🔔 I will write at any hour. `settings` changes that.
button-night-in = 🌙 Yes, I am in { $city }
button-night-elsewhere = Somewhere else…
button-night-pick = 🌙 Yes, pick my city…

## Being away

menu-away = Let a bot mind your seats for a while
away-how = A bot can mind your seats, so that nobody waits for you. For how long? You can also type `away 12h`.
button-im-back = I am back
gone-until = { $count ->
    [1] A bot minds your seat until { $time }. `away off` ends that sooner.
   *[other] A bot minds your { $count } seats until { $time }. `away off` ends that sooner.
}
back-again = Your seats are yours again.
gone-away = 🧳 { $player } is away, and a bot minds the seat until { $time }.
came-back = 👋 { $player } is back.
welcome-back = 👋 Welcome back. Your seat in { $chat } is yours again.
refused-no-seats = You have no seat that a bot could mind.
refused-away-how-long = A bot minds a seat from an hour to { $most } days, so not for “{ $words }”.
