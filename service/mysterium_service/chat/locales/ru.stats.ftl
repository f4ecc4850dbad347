## Records

this-chat = Этот чат
stats = { $games ->
    [0] игр пока нет
    [one] { $games } игра, побед: { $wins }, угадано с первого раза: { $percent }%
    [few] { $games } игры, побед: { $wins }, угадано с первого раза: { $percent }%
   *[many] { $games } игр, побед: { $wins }, угадано с первого раза: { $percent }%
}
stats-psychic = 🔮 За медиума: { $stats }
stats-ghost = 👻 За призрака: { $stats }
stats-all = 🕯 { $stats }
leaders = 🏆 <b>Лидеры</b>: по победам, затем по угаданному с первого раза
leader = { $rank }. { $player } · побед: { $wins } из { $games } · { $percent }%
