## An event's results. What is drawn in the picture must be short.

results-title = Містеріум: підсумки
results-size = Гравців: { $players } · столів: { $tables }
results-part = Підсумки, { $number } із { $count }
results-table = { $shared ->
    [true] Столи { $number }
   *[false] Стіл { $number }
}
results-tied = Столів: { $count }
results-outcome = { $outcome ->
    [won] розкрито, година { $hour } · карт: { $found } із { $cards }
    [lost] не розкрито, година { $hour } · карт: { $found } із { $cards }
    [deserted] ніхто не грав
   *[unopened] гра не почалася
}
results-unopened = Стіл { $number } · гра не почалася
results-honour = { $title ->
    [ghost] Найзрозуміліший привид
    [psychic] Найпроникливіший медіум
   *[bets] Найкращі ставки
}
results-record = { $hits } із { $tries }
results-more = …і ще { $count }.
results-alt-podium = П’єдестал: { $steps }.
results-alt-names = Гравців названо в повідомленні.
