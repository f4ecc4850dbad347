## The ghost's screens

ghost-screen = 👻 <b>Ваша ширма, час { $hour } из { $hours }</b>
target = { $seat } ищет: { $card }
ghost-ask = Нажмите номера одной или нескольких карт, затем <b>Отправить</b> тому, кому они подходят.
ghost-rests = Видения этого часа розданы. Наблюдайте молча.
ghost-finale = 👻 <b>Выберите преступника</b>
ghost-finale-ask = Выберите группу, на которую проще намекнуть. Нажмите три карты — для её подозреваемого, места и орудия — и <b>Отправить</b>.

## What the ghost meant

ghost-may-speak = Теперь призраку можно говорить!
given-up = Игру бросили, когда победить было уже нельзя, поэтому это поражение.
what-was-to-find = Что нужно было найти
what-the-ghost-meant = Что имел в виду призрак
reasons = 🤖 Под каждой картой бота-призрака — почему он её выбрал.
# A reason is drawn under a card, so it must be short.
reason = { $same ->
    [true] на обеих: { $seen }
   *[false] { $seen } › { $meant }
}
reason-none = лучше не нашлось
