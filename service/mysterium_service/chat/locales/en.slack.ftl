## Slack's own pages

slack-invite-me = I cannot post in this channel. Type /invite @Mysterium here, and then { $verb ->
    [new] `status` to see your game.
    [event] `event join` to see your event.
   *[other] try again.
}
slack-cannot-post = ⚠️ I cannot post here.
slack-new-thread = 🧵 A table’s thread was deleted, so its game goes on here. Open this thread to play.
slack-picture-continued = The picture, continued:
slack-no-form = I could not open the form. Try again, or type it all, like `event 14:30 45m easy`.
slack-see-messages = 💬 <b>Open the Messages tab above to see it.</b>
slack-personal-link = 🔑 This link takes you to your own seat, so keep it to yourself. It works once, within ten minutes.
slack-button-seat = Go to my seat
slack-home-waiting = <b>Waiting for you</b>
slack-home-games = { $count ->
    [0] You are in no game.
   *[other] <b>Your games</b>
}
slack-home-event = For a whole team, type `event` in a channel: for a call or over days, once or as a series. It also changes a series that you organise.

slack-event-title = Plan a team event
slack-event-submit = Open the sign-up
slack-event-about = People sign up in this channel, and are offered a one-minute practice. At the start I deal them into tables of about five, give tips through the game’s first hour, and end on time. You then get a file of attendance and results.
slack-new-game-title = New game
slack-new-game-submit = Open the lobby
slack-field-start = Start
slack-field-length = Length
slack-field-difficulty = Difficulty
slack-field-channel = Channel to play in
slack-start-range = Choose a time within the next { $days } days.
slack-field-repeat = Repeat
slack-length-hint = 45 minutes suit a first time. Over days, everyone plays for a few minutes a day, in their own time zone.
slack-repeat-once = Just once
slack-repeat-weekly = Every week
slack-repeat-fortnightly = Every two weeks
slack-repeat-monthly = Every month
slack-repeat-hint = On the same weekday and at the same time in { $zone }, also when the clocks change. A series mixes the tables and keeps a season’s standings.
slack-start-ahead = A series keeps this time for every date, so choose one that is still a few minutes ahead.
slack-length-most = That would run into the next date. Choose { $most } at most, or repeat less often.
slack-has-event = This channel already has an event. Plan the next when it is over, or in another channel.
slack-has-series = This channel already has a series, so another event here cannot repeat.

slack-series-title = This channel’s series
slack-series-submit = Save
slack-series-next = Next: { $time }
slack-field-skip = Skip a date
slack-field-keep = Play a skipped date after all
slack-field-heir = Hand it over to
slack-field-stop = Stop
slack-skip-hint = If its sign-up is open already, that is called off for good.
slack-heir-hint = Choose someone in this channel. They need not have played.
slack-stop-sure = When you save, the series stops and its season ends. That cannot be undone.
slack-button-one-off = Plan a single event
slack-button-cancel = Cancel
slack-choose-something = Choose a date or a person, or tick the box below. To change nothing, tap Cancel.
slack-stop-alone = A stopped series has no dates and no organiser. Untick this, or clear the other fields.
slack-series-gone = This series has been stopped or handed over since you opened the form.
slack-date-gone = That date has begun or been called off since you opened the form.
slack-heir-already = They are the organiser already.
slack-heir-bot = That is a bot, and only a person can be the organiser.
slack-heir-deactivated = That account is deactivated. Choose someone else.
slack-heir-unknown = Slack has not told me who that is. Try again in a moment.

slack-installed = Mysterium is installed. In Slack, invite @Mysterium to a channel and type { $command } new
slack-install-expired = This link has expired, or was begun in another browser. Start again at { $url }
slack-install-failed = Mysterium was not installed. To try again, open { $url }
