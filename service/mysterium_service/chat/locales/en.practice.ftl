## The practice, as a psychic

practice-vision =
    🔮 <b>Practice: you are a psychic</b>
    The ghost cannot speak, and has sent you this dream picture: a vision. It hints at one of the suspects by a thing, a colour or a mood. Which one? Tap your guess.
practice-yours = Your vision
practice-type-card = Or type your number, as in { $command }.
practice-answer = { $right ->
    [true] ✅ <b>Right!</b> It was { $card }.
   *[false] ❌ <b>Not this time.</b> It was { $card }.
}
practice-link = { $same ->
    [true] The link: { $seen }, in both pictures.
   *[false] The link: { $seen } in the vision, for { $meant } on the suspect’s card.
}
practice-no-link = It found no link, and had to guess.
practice-next = { $right ->
    [true] In a game you would now look for a place, and then a weapon.
   *[false] In a game you would keep this vision, get another, and try again.
}
practice-answer-and-bet = The answer, and a bet
practice-bet = 🎯 <b>Now a bet.</b> { $seat }, a bot psychic, has a vision of its own, and points at { $card }. Is it right?
practice-type-bet = Or type { $agree } or { $doubt }.
practice-paid = { $paid ->
    [true] 👁 <b>Your bet paid: +1 clairvoyance.</b>
   *[false] <b>Your bet did not pay.</b> A right one earns 1 clairvoyance 👁.
}
practice-theirs = { $right ->
    [true] { $seat } was right: { $card }.
   *[false] { $seat } was wrong. The ghost had a poor hand, and meant { $card }.
}
practice-clairvoyance = The more clairvoyance a psychic has, the more they see of the ghost’s last clue, before the vote on the culprit.
practice-done = That was one round, called an hour. A game has seven, and you win or lose together.

## As the ghost

practice-hand =
    👻 <b>Practice: you are the ghost</b>
    { $seat }, a bot psychic, must find { $card }. Only you know that, and you cannot speak.
    Tap the card in your hand that hints at this suspect, and not at the others, by a thing, a colour or a mood.
practice-screen = The ghost’s screen
practice-guess = The psychic’s guess
practice-read = { $right ->
    [true] ✅ <b>Understood!</b> { $seat } points at { $card }.
   *[false] ❌ <b>Misunderstood.</b> { $seat } points at { $card }.
}
practice-better = In a game you would send another card next hour. Number { $number } would have worked.
practice-they-bet = 🎯 <b>Psychics bet on each other’s guesses.</b> { $seat } bet { $agrees ->
    [true] 👍
   *[false] 👎
} on this one, and { $paid ->
    [true] gains 1 clairvoyance 👁.
   *[false] gains nothing. A right bet earns 1 clairvoyance 👁.
}
practice-ghost-done = That was one round, called an hour. In a game you send every psychic a vision each hour, of one card or several, and stay silent.

button-practice = 🎓 One-minute practice
button-practice-ghost = 👻 Try being the ghost
button-practice-psychic = 🔮 Try being a psychic
button-practice-again = Another go
button-practice-agree = 👍 It is right
button-practice-doubt = 👎 It is wrong
refused-practice-words = I cannot use “{ $words }”. Type `practice` or `practice ghost`, and it says what to type next.
refused-practice-which = “{ $words }” in which practice? Its message shows the whole line to type. `practice` begins a new one.

## Tips at an event's table. A whole thread reads those for psychics, so they never say "you".

tip-hand = The gold-rimmed cards are the psychics’ secrets, and only you see them. Each psychic needs a vision from your hand.
tip-refill = Your hand refills after each vision. After this one the psychics guess, while you watch in silence.
tip-ghost-next = Whoever was right now seeks their next card. Whoever was wrong keeps their visions, so add one that steers them.
tip-guess = The table may help, and a guess can change until the hour ends.
tip-bets = 👍 bets that another psychic’s guess is right, and 👎 that it is wrong. Everyone has { $count } of each{ $back ->
    [true] , which come back in hour 4
   *[false] {" "}at most
}. A right bet earns clairvoyance 👁, which shows more of the ghost’s last clue.
tip-ready = The hour ends once every psychic has guessed and is <b>Ready</b>, or at the deadline.
tip-goal = Every psychic needs a suspect, a place and a weapon by the end of hour 7.
tip-place = Whoever has their suspect now seeks a place, from new visions.
tip-weapon = After the place comes the weapon, and whoever finishes can still help the others.
tip-groups = Each group is a suspect, a place and a weapon. You all win if the vote goes to the one that you pick.
tip-verdict = The ghost has picked one group as the culprit. If it gets the most votes, the whole table wins.
