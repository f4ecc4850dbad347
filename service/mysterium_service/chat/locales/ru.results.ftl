## An event's results. What is drawn in the picture must be short.

results-title = Мистериум: итоги
results-size = Игроков: { $players } · столов: { $tables }
results-part = Итоги, { $number } из { $count }
results-table = { $shared ->
    [true] Столы { $number }
   *[false] Стол { $number }
}
results-tied = Столов: { $count }
results-outcome = { $outcome ->
    [won] раскрыто, час { $hour } · карт: { $found } из { $cards }
    [lost] не раскрыто, час { $hour } · карт: { $found } из { $cards }
    [deserted] никто не играл
   *[unopened] игра не началась
}
results-unopened = Стол { $number } · игра не началась
results-honour = { $title ->
    [ghost] Самый понятный призрак
    [psychic] Самый проницательный медиум
   *[bets] Лучшие ставки
}
results-record = { $hits } из { $tries }
results-more = …и ещё { $count }.
results-alt-podium = Пьедестал: { $steps }.
results-alt-names = Игроки названы в сообщении.
