## Records

this-chat = Цей чат
stats = { $games ->
    [0] ігор ще немає
    [one] { $games } гра, перемог: { $wins }, вгадано з першого разу: { $percent }%
    [few] { $games } гри, перемог: { $wins }, вгадано з першого разу: { $percent }%
   *[many] { $games } ігор, перемог: { $wins }, вгадано з першого разу: { $percent }%
}
stats-psychic = 🔮 За медіума: { $stats }
stats-ghost = 👻 За привида: { $stats }
stats-all = 🕯 { $stats }
leaders = 🏆 <b>Лідери</b>: за перемогами, далі за вгаданим з першого разу
leader = { $rank }. { $player } · перемог: { $wins } із { $games } · { $percent }%
