## The ghost's screens

ghost-screen = 👻 <b>Ваша ширма, час { $hour } из { $hours }</b>
target = { $seat } ищет: { $card }
ghost-ask = Нажмите номера одной или нескольких карт, затем <b>Отправить</b> тому, кому они подходят.
ghost-rests = Видения этого часа розданы. Наблюдайте молча.
ghost-finale = 👻 <b>Выберите преступника</b>
ghost-finale-ask = Выберите группу, на которую проще намекнуть. Нажмите три карты — для её подозреваемого, места и орудия — и <b>Отправить</b>.

## What the ghost meant

ending-below = На картинке — что имел в виду призрак. Теперь ему можно говорить!
what-the-ghost-meant = Что имел в виду призрак
reasons = 🤖 <b>Почему бот-призрак выбрал эти карты</b>
reason-target = <b>{ $seat }, { $card }</b>
reason-finale = <b>Финальная карта: { $card }</b>
reason = { $same ->
    [true] • { $card }: { $seen } — на обеих
   *[false] • { $card }: { $seen } → { $meant }
}
reason-none = • { $card }: лучшее из того, что было
