## Records

this-chat = This chat
stats = { $games ->
    [0] no games yet
    [one] 1 game, { $wins } won, { $percent }% of first guesses right
   *[other] { $games } games, { $wins } won, { $percent }% of first guesses right
}
stats-psychic = 🔮 As a psychic: { $stats }
stats-ghost = 👻 As the ghost: { $stats }
stats-all = 🕯 { $stats }
leaders = 🏆 <b>Leaders</b>, by wins, then by first guesses right
leader = { $rank }. { $player } · { $wins } of { $games } won · { $percent }%
