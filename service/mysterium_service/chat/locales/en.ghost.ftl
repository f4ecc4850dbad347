## The ghost's screens

ghost-screen = 👻 <b>Your screen, hour { $hour } of { $hours }</b>
target = { $seat } must find { $card }
ghost-ask = Tap one or more numbers from your hand, then <b>Send</b> them to the psychic they suit.
ghost-rests = Everyone has this hour’s vision. Watch, and stay silent.
ghost-finale = 👻 <b>Choose the culprit</b>
ghost-finale-ask = Pick the group that you can hint at best. Then tap three cards, one each for its suspect, place and weapon, and <b>Send</b>.

## What the ghost meant

ending-below = The picture shows what the ghost meant. The ghost may speak now!
what-the-ghost-meant = What the ghost meant
reasons = 🤖 <b>Why the bot ghost chose its cards</b>
reason-target = <b>{ $seat }, { $card }</b>
reason-finale = <b>The final card for { $card }</b>
reason = { $same ->
    [true] • { $card }: { $seen }, in both
   *[false] • { $card }: { $seen }, for { $meant }
}
reason-none = • { $card }: the best of a poor hand
