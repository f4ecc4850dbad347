## An event's results. What is drawn in the picture must be short.

results-title = Mysterium: the results
results-size = Players: { $players } · tables: { $tables }
results-part = The results, { $number } of { $count }
results-table = { $shared ->
    [true] Tables { $number }
   *[false] Table { $number }
}
results-tied = { $count } tables
results-outcome = { $outcome ->
    [won] solved in hour { $hour } · { $found } of { $cards } cards
    [lost] unsolved, hour { $hour } · { $found } of { $cards } cards
    [deserted] nobody played
   *[unopened] never began
}
results-unopened = Table { $number } · never began
results-honour = { $title ->
    [ghost] The clearest ghost
    [psychic] The sharpest psychic
   *[bets] The best bets
}
results-record = { $hits } of { $tries }
results-more = …and { $count } more.
results-alt-podium = The podium: { $steps }.
results-alt-names = The players are named in the message.
