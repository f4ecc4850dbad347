## Settings that were changed

setting-now = Изменено для этой и следующих игр: { $what }.
setting-next = Изменено: { $what }. Подействует со следующей игры.
setting-mine = Изменено и уже действует: { $what }.
setting-needs-zone = Изменено: { $what }. Часы считаются по UTC, пока вы не укажете пояс, например `settings zone Madrid`.
changed-zone = часовой пояс { $zone }
changed-quiet = тихие часы { $hours }

## Words that cannot be read

refused-no-such-group = Назовите группу цветом или номером от 1 до { $most }.
refused-no-such-seat = Не понимаю, кто это: «{ $words }». Укажите цвет или имя игрока.
refused-which-seat = Кто именно? Добавьте цвет, например красный.
refused-which-of-yours = { $first } или { $second }? Добавьте цвет, например `guess 3 red`.
refused-no-such-card = Не нахожу карту «{ $words }». Укажите её номер.
refused-which-card = Какая карта? Попробуйте `card suspect 3`, `card place 3` или `card weapon 3`.
refused-several-cards = Карт с названием «{ $words }» несколько. Укажите номер.
refused-which-number = Назовите одну карту от 1 до { $most }, например `guess 3`.
refused-no-such-option = Не знаю «{ $words }». Есть easy, medium, hard, standard, rulebook, live, relaxed, days и время, например 90s.
refused-duration = Песочные часы идут от 10 секунд до 7 дней, поэтому «{ $words }» не подходит.
refused-no-such-setting = Настройки «{ $words }» здесь нет. Здесь есть настройки: { $names }.
refused-no-such-value = Выберите одно из: { $values }.
refused-no-such-zone = Не знаю «{ $words }». Укажите крупный город рядом или смещение, например +2.
refused-quiet-hours = Укажите начало и конец, например `settings quiet 22-8`, или `settings quiet off`.
refused-unread-group = Не понимаю, какая это группа: «{ $words }». Укажите цвет или номер от 1 до { $most }.
refused-no-such-person = Не нахожу здесь никого по имени «{ $words }».
refused-whom = Кого? Добавьте имя.
refused-which-person = Под «{ $words }» подходят: { $names }. Кто именно?
refused-one-card = «{ $words }» — это несколько карт. Назовите одну.
refused-unread-range = Не понимаю, какие это карты: «{ $words }». Диапазон пишите как 1-3, список — как 1 3 5.
refused-said-twice = «{ $first }» или «{ $words }»? Оставьте что-то одно.
refused-no-solo-option = Не подходит: «{ $words }». В одиночной игре нет часов. Есть ghost, psychic, easy, medium, hard, standard и rulebook.
refused-how-long = На какое время? Пишите так: 90s, 5m, 12h или 2d.
refused-unread-duration = Не понимаю, сколько это времени: «{ $words }». Пишите так: 90s, 5m, 12h или 2d.
refused-unread-value = Не знаю «{ $words }». Выберите одно из: { $values }.
refused-which-zone = Добавьте крупный город рядом, например `settings zone Madrid`.
refused-unread-quiet = Не понимаю «{ $words }». Укажите начало и конец, например `settings quiet 22-8`, или `settings quiet off`.
refused-no-question = Сейчас я не жду от вас числа, поэтому «{ $words }» ничего не меняет.
refused-bare-vision = Видение нельзя отозвать, поэтому одного «{ $words }» мало. Укажите цвет и карты, например `vision red 1 4`.
refused-bare-culprit = Последние карты нельзя отозвать, поэтому одного «{ $words }» мало. Укажите группу и три карты, например `culprit 2 1 4 6`.
refused-near-miss = Может быть, { $command }?
refused-unknown = Не знаю такой команды. Список покажет `help`.
refused-too-long = Наибольшая длина команды в знаках: { $most }.
refused-spare-words = В команде { $command } лишнее: «{ $words }». Ничего не сделано.

## Words that people type, on one line with commas between them. Case and accents do not matter.

typed-filler = пожалуйста, плиз, спасибо, сейчас, теперь, эту, игра, игру
typed-on = вкл, включить
typed-off = нет, выкл, выключить, отключить
typed-yes = да
typed-small = и, в, во, с, со, за, для, на, у, номер, карта, карту, карты, группа, группу
typed-and = и
typed-through = до, по
typed-default = по умолчанию
typed-ghost = призрак, призрака, призраком
typed-psychic = медиум, медиума, медиумом
typed-red = красный, красная, красного, красному, красным, красной
typed-blue = синий, синяя, синего, синему, синим, синей
typed-green = зелёный, зелёная, зелёного, зелёному, зелёным, зелёной
typed-yellow = жёлтый, жёлтая, жёлтого, жёлтому, жёлтым, жёлтой
typed-purple = фиолетовый, фиолетовая, фиолетового, фиолетовому, фиолетовым, фиолетовой
typed-white = белый, белая, белого, белому, белым, белой
typed-character = подозреваемый, подозреваемая, подозреваемые, подозреваемого
typed-location = место, места
typed-object = орудие, орудия, оружие
typed-easy = легко, лёгкая, лёгкий, лёгкую
typed-medium = средне, средняя, средний, среднюю
typed-hard = сложно, сложная, сложный, сложную, трудно
typed-standard = обычные правила, обычные, стандарт
typed-rulebook = как в коробке, коробка
typed-live = вживую
typed-relaxed = не спеша, неспешно, спокойно
typed-days = по дням, дни
typed-unit-second = сек, секунду
typed-unit-minute = м, минуту
typed-unit-hour = час
typed-unit-day = сутки, суток
typed-unit-week = неделю
typed-one = один, одна, одну
typed-half-hour = полчаса
typed-in = через
typed-at = в, к
typed-am = утра
typed-pm = дня, вечера
typed-night = ночи
typed-noon = полдень
typed-midnight = полночь, полуночи
typed-every = каждый, каждую, каждое
typed-weekly = еженедельно, каждую неделю, раз в неделю
typed-fortnightly = раз в две недели, раз в 2 недели, каждые две недели, каждые 2 недели
typed-monthly = ежемесячно, каждый месяц, раз в месяц
typed-today = сегодня
typed-tomorrow = завтра
typed-in-two-days = послезавтра
# Seven, from Monday: other forms than a calendar’s.
typed-weekdays = понедельник, вторник, среду, четверг, пятницу, субботу, воскресенье
