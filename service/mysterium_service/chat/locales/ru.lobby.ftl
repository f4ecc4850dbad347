## The lobby

lobby-host = 👑 ведёт игру
lobby-host-expected = 👑 Игру ведёт { $player }.
lobby-away = нет до: { $time }
lobby-expected = Вы с нами? { $players }
lobby-waiting = ⏭ Ждут места и в следующий раз сядут первыми: { $players }
lobby-offers = 👻 Призрака выберет жребий: { $players }
in-this-thread = 🧵 Игра на несколько дней идёт в этой ветке: { $players }
shown-in-thread = Это в ветке игры.
next-wait-seat = Вы в списке ожидания.
next-watch-only = `next` сообщит о следующей игре.
refused-too-many-bots = Свободных мест: { $free }. Столько ботов ({ $count }) не поместится.
refused-how-many-bots = «{ $words }» — не число ботов. Например: `addbot 2`.

## Offers to be the ghost

button-not-ghost = Не быть призраком
volunteered-too = Вызывается и { $players }, так что в начале игры решит жребий.
offered-too = 👻 { $player } тоже хочет быть призраком, так что в начале игры решит жребий.
offer-withdrawn = Вы больше не вызываетесь в призраки. Место остаётся за вами.
lot-fell = 🎲 По жребию призрак — { $player }.
refused-no-offer = Вы не вызывались быть призраком.

## The waiting list, and the next game

button-im-in = Я с вами
button-not-now = Не в этот раз
button-next = Позвать на следующую игру
joined-waiting = Стол полон. Ваш номер в списке ожидания — { $turn }; в следующий раз список садится первым.
called-up = 🪑 Вы ждали места за столом ({ $chat }), и теперь оно ваше.
are-you-in = 🕯 Открыта новая игра ({ $chat }). Вы с нами?
will-tell = Сообщу, когда здесь откроется следующая игра. Отменить: `next off`.
will-not-tell = О следующей игре здесь сообщать не буду.
refused-next-in-private = Напишите `next` там, где будет эта игра.

## Removing someone

button-remove-someone = Убрать игрока
remove-whom = Кого убрать из-за стола? Если никого, ничего не нажимайте.
confirm-remove-player = Убрать из-за стола: { $guest }?
removed = { $guest } больше не за этим столом.
removed-by = 🚪 { $player } убирает из-за стола: { $guest }.
you-were-removed = 🚪 { $player } убирает вас из-за стола ({ $chat }).
refused-not-removable = Убрать можно только другого участника этого стола.

## First contact, and help

welcome =
    🕯 <b>Mysterium</b>: один из вас — призрак, который говорит только картинками-снами.
    Остальные толкуют сны, чтобы раскрыть убийство. Победа и поражение — общие.
button-commands = Команды
button-new-days = Игра на несколько дней
help-typing = Всё делается кнопками, но любой ход можно и написать. Эти команды пишутся так же, как `rules`:
help-opening = <b>Начало:</b> { $commands }
help-psychics = <b>Медиумы:</b> { $commands }
help-ghost = <b>Призрак:</b> { $commands }
help-look = <b>Посмотреть:</b> { $commands }
help-steer = <b>Управление:</b> { $commands }
help-board = <b>Поле:</b> { $commands }
help-you = <b>Вы:</b> { $commands }
no-command = Я понимаю только ходы и команды, их список — `help`.
refused-edited-too-late = Это ответ на уже закрытый вопрос, и он ничего не меняет.
menu-next = Узнать, когда откроется следующая игра

## Joining, and a lobby in private

you-are-in = Вы в игре.
another-time = Тогда в другой раз.
lobby-full = Стол полон: нажмите <b>Начать</b>. Кнопка <b>Играть</b> запишет в список ожидания.
own-lobby = 🕯 <b>Следующая игра: { $chat }</b>
