# What a board is told in Russian, model-translated from en.page.ftl.

## Answers

page-joined = Вы в игре.
page-joined-unreachable = Вы в игре.
page-lobby-shown = Игра ещё не началась.
page-sent-privately = Это видите только вы.
page-forgotten = Ваши данные стёрты. Если вернётесь, познакомимся заново.
page-this-chat = Эта комната
page-gone-until = Пока вас нет, за вашими местами следит бот. `away off` вернёт их раньше.
page-games = { $count ->
    [0] У вас нет игр.
   *[other] <b>Ваши игры</b>
}
page-help-start = { $private ->
    [true] Научитесь за пять минут, нажав «Играть с ботами», или откройте на главной комнату для друзей.
   *[false] «Новая игра» откроет стол на 2–7 игроков.
}

## Refusals

page-refused-no-game = { $private ->
    [true] У вас нет игр. Кнопка «Играть с ботами» — на главной.
   *[false] Здесь нет игры. Нажмите «Новая игра».
}
page-refused-game-open = { $begun ->
    [true] Здесь уже идёт игра. Кнопка «Завершить игру» — в меню.
   *[false] Здесь уже идёт набор. Нажмите «Играть», чтобы занять место.
}
page-refused-game-over = Эта игра закончена.
page-refused-old-button = Игра уже ушла вперёд, поэтому это не выполнено.
page-refused-groups-only = Этот стол только для вас. Чтобы играть с друзьями, откройте комнату на главной.
page-refused-private-only = Кнопка «Играть с ботами» — на главной. Здесь можно добавить бота в игру.
page-refused-nothing-to-repeat = Повторять пока нечего.
page-refused-unreachable = { $players }: до начала игры нужно открыть эту страницу.
page-refused-open-private = Обновите страницу и попробуйте снова.
page-refused-ghost-as-psychic = Вы были призраком и знаете ответы, поэтому не можете быть медиумом в этой игре.
page-refused-no-free-seat = Свободных мест сейчас нет. Если у вас было место в другом браузере, нажмите «Я уже играю».
page-refused-too-many-games = Предел новых игр в час здесь: { $most }. Попробуйте позже.
page-refused-not-your-seat = Это видение для другого места: { $seat }.
page-refused-secret = Тсс, это видят другие! Нажимайте кнопки.
page-refused-not-yours-to-steer = Это могут только игроки.
page-refused-event-needs-threads = Турниры проходят в Slack, а не в браузере.
page-refused-decks-host-only = Карты делает ведущий.
