## Records

this-chat = Este chat
stats = { $games ->
    [0] aún sin partidas
    [one] 1 partida, victorias: { $wins }, aciertos a la primera: { $percent } %
   *[other] { $games } partidas, victorias: { $wins }, aciertos a la primera: { $percent } %
}
stats-psychic = 🔮 Como médium: { $stats }
stats-ghost = 👻 Como fantasma: { $stats }
stats-all = 🕯 { $stats }
leaders = 🏆 <b>Clasificación</b>, por victorias y luego por aciertos a la primera
leader = { $rank }. { $player } · victorias: { $wins } de { $games } · { $percent } %
