## The ghost's screens

ghost-screen = 👻 <b>Your screen, hour { $hour } of { $hours }</b>
target = { $seat } must find { $card }
ghost-ask = Tap one or more numbers from your hand, then <b>Send</b> them to the psychic they suit.
ghost-rests = Everyone has this hour’s vision. Watch, and stay silent.
ghost-finale = 👻 <b>Choose the culprit</b>
ghost-finale-ask = Pick the group that you can hint at best. Then tap three cards, one each for its suspect, place and weapon, and <b>Send</b>.

## What the ghost meant

ghost-may-speak = The ghost may speak now!
given-up = Given up once it could no longer be won, so it counts as a loss.
what-was-to-find = What there was to find
what-the-ghost-meant = What the ghost meant
reasons = 🤖 Under each card from the bot ghost is why it chose it.
# A reason is drawn under a card, so it must be short.
reason = { $same ->
    [true] { $seen }, in both
   *[false] { $seen }, for { $meant }
}
reason-none = best of a poor hand
