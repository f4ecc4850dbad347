## Settings that were changed

setting-now = Изменено для этой и следующих игр.
setting-next = Изменено. Подействует со следующей игры.
setting-mine = Изменено и уже действует.
setting-needs-zone = Изменено. Часы считаются по UTC, пока вы не укажете пояс, например `settings zone Madrid`.

## Words that cannot be read

refused-no-such-group = Назовите группу цветом или номером от 1 до { $most }.
refused-no-such-seat = Не понимаю, кто это: «{ $words }». Укажите цвет или имя игрока.
refused-which-seat = Кто именно? Добавьте цвет, например красный.
refused-which-of-yours = { $first } или { $second }? Добавьте цвет, например `guess 3 red`.
refused-no-such-card = Не нахожу карту «{ $words }». Укажите её номер.
refused-which-card = Какая карта? Попробуйте `card suspect 3`, `card place 3` или `card weapon 3`.
refused-which-number = Назовите одну карту от 1 до { $most }, например `guess 3`.
refused-no-such-option = Не знаю «{ $words }». Есть easy, medium, hard, standard, rulebook, live, relaxed, days и время, например 90s.
refused-duration = Песочные часы идут от 10 секунд до 7 дней. Пишите так: 90s, 5m, 12h или 2d.
refused-no-such-setting = Здесь есть настройки: { $names }.
refused-no-such-value = Выберите одно из: { $values }.
refused-no-such-zone = Не знаю «{ $words }». Укажите крупный город рядом или смещение, например +2.
refused-quiet-hours = Укажите начало и конец, например `settings quiet 22-8`, или `settings quiet off`.
refused-near-miss = Может быть, { $command }?
refused-unknown = Не знаю такой команды. Список покажет `help`.
refused-too-long = Наибольшая длина команды в знаках: { $most }.
refused-spare-words = В команде { $command } лишнее: «{ $words }». Ничего не сделано.

## Words that people type, with commas between them. Case and accents do not matter.

typed-filler = пожалуйста, плиз, спасибо, сейчас, теперь, эту, игра, игру
typed-on = да, вкл, включить
typed-off = нет, выкл, выключить, отключить
