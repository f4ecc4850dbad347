## The lobby

lobby-host = 👑 веде гру
lobby-host-expected = 👑 Гру веде { $player }.
lobby-away = немає до: { $time }
lobby-expected = Ви з нами? { $players }
lobby-waiting = ⏭ Чекають на місце й наступного разу сядуть першими: { $players }
lobby-offers = 👻 Привида обере жереб: { $players }
in-this-thread = 🧵 Гра на кілька днів триває в цій гілці: { $players }
shown-in-thread = Це в гілці гри.
next-wait-seat = Ви в списку очікування.
next-watch-only = `next` повідомить про наступну гру.
refused-too-many-bots = Вільних місць: { $free }. Стільки ботів ({ $count }) не вміститься.
refused-how-many-bots = «{ $words }» — не кількість ботів. Наприклад: `addbot 2`.

## Offers to be the ghost

button-not-ghost = Не бути привидом
volunteered-too = Зголошується і { $players }, тож на початку гри вирішить жереб.
offered-too = 👻 { $player } теж хоче бути привидом, тож на початку гри вирішить жереб.
offer-withdrawn = Ви більше не зголошуєтеся в привиди. Місце лишається за вами.
lot-fell = 🎲 За жеребом привид — { $player }.
refused-no-offer = Ви не зголошувалися бути привидом.

## The waiting list, and the next game

button-im-in = Я з вами
button-not-now = Не цього разу
button-next = Покликати на наступну гру
joined-waiting = Стіл повний. Ваш номер у списку очікування — { $turn }; наступного разу список сідає першим.
called-up = 🪑 Ви чекали на місце за столом ({ $chat }), і тепер воно ваше.
are-you-in = 🕯 Відкрито нову гру ({ $chat }). Ви з нами?
will-tell = Повідомлю, коли тут відкриється наступна гра. Скасувати: `next off`.
will-not-tell = Про наступну гру тут не повідомлятиму.
refused-next-in-private = Напишіть `next` там, де буде ця гра.

## Removing someone

button-remove-someone = Прибрати гравця
remove-whom = Кого прибрати з-за столу? Якщо нікого, нічого не натискайте.
confirm-remove-player = Прибрати з-за столу: { $guest }?
removed = { $guest } більше не за цим столом.
removed-by = 🚪 { $player } прибирає з-за столу: { $guest }.
you-were-removed = 🚪 { $player } прибирає вас із-за столу ({ $chat }).
refused-not-removable = Прибрати можна лише іншого учасника цього столу.

## First contact, and help

welcome =
    🕯 <b>Mysterium</b>: хтось із вас — привид, що говорить лише картинками-снами.
    Решта тлумачить сни, щоб розкрити вбивство. Перемога й поразка — спільні.
button-commands = Команди
button-new-days = Гра на кілька днів
help-typing = Усе робиться кнопками, але будь-який хід можна й написати. Ці команди пишуться так само, як `rules`:
help-opening = <b>Початок:</b> { $commands }
help-psychics = <b>Медіуми:</b> { $commands }
help-ghost = <b>Привид:</b> { $commands }
help-look = <b>Подивитися:</b> { $commands }
help-steer = <b>Керування:</b> { $commands }
help-board = <b>Поле:</b> { $commands }
help-you = <b>Ви:</b> { $commands }
no-command = Я розумію лише ходи й команди, їхній список — `help`.
refused-edited-too-late = Це відповідь на вже закрите запитання, тож вона нічого не змінює.
menu-next = Дізнатися, коли відкриється наступна гра

## Joining, and a lobby in private

you-are-in = Ви в грі.
another-time = Тоді іншим разом.
lobby-full = Стіл повний: натисніть <b>Почати</b>. Кнопка <b>Грати</b> запише до списку очікування.
own-lobby = 🕯 <b>Наступна гра: { $chat }</b>
