## Settings that were changed

setting-now = Змінено для цієї та наступних ігор: { $what }.
setting-next = Змінено: { $what }. Діятиме з наступної гри.
setting-mine = Змінено, уже діє: { $what }.
setting-needs-zone = Змінено: { $what }. Години рахуються за UTC, доки ви не вкажете пояс, наприклад `settings zone Madrid`.
changed-zone = часовий пояс { $zone }
changed-quiet = тихі години { $hours }

## Words that cannot be read

refused-no-such-group = Назвіть групу кольором або номером від 1 до { $most }.
refused-no-such-seat = Не розумію, хто це: «{ $words }». Вкажіть колір або ім’я гравця.
refused-which-seat = Хто саме? Додайте колір, наприклад червоний.
refused-which-of-yours = { $first } чи { $second }? Додайте колір, наприклад `guess 3 red`.
refused-no-such-card = Не знаходжу карти «{ $words }». Вкажіть її номер.
refused-which-card = Яка карта? Спробуйте `card suspect 3`, `card place 3` або `card weapon 3`.
refused-several-cards = Карт із назвою «{ $words }» кілька. Вкажіть номер.
refused-which-number = Назвіть одну карту від 1 до { $most }, наприклад `guess 3`.
refused-no-such-option = Не знаю «{ $words }». Є easy, medium, hard, standard, rulebook, live, relaxed, days і час, наприклад 90s.
refused-duration = Пісочний годинник іде від 10 секунд до 7 днів, тому «{ $words }» не підходить.
refused-no-such-setting = Налаштування «{ $words }» тут немає. Тут є налаштування: { $names }.
refused-no-such-value = Оберіть одне з: { $values }.
refused-no-such-zone = Не знаю «{ $words }». Вкажіть велике місто поблизу або зсув, наприклад +2.
refused-quiet-hours = Вкажіть початок і кінець, наприклад `settings quiet 22-8`, або `settings quiet off`.
refused-unread-group = Не розумію, яка це група: «{ $words }». Вкажіть колір або номер від 1 до { $most }.
refused-no-such-person = Не знаходжу тут нікого на ім’я «{ $words }».
refused-whom = Кого? Додайте ім’я.
refused-which-person = Під «{ $words }» підходять: { $names }. Хто саме?
refused-one-card = «{ $words }» — це кілька карт. Назвіть одну.
refused-unread-range = Не розумію, які це карти: «{ $words }». Діапазон пишіть як 1-3, список — як 1 3 5.
refused-said-twice = «{ $first }» чи «{ $words }»? Залиште щось одне.
refused-no-solo-option = Не підходить: «{ $words }». В одиночній грі немає годинника. Є ghost, psychic, easy, medium, hard, standard і rulebook.
refused-how-long = На який час? Пишіть так: 90s, 5m, 12h або 2d.
refused-unread-duration = Не розумію, скільки це часу: «{ $words }». Пишіть так: 90s, 5m, 12h або 2d.
refused-unread-value = Не знаю «{ $words }». Оберіть одне з: { $values }.
refused-which-zone = Додайте велике місто поблизу, наприклад `settings zone Madrid`.
refused-unread-quiet = Не розумію «{ $words }». Вкажіть початок і кінець, наприклад `settings quiet 22-8`, або `settings quiet off`.
refused-no-question = Зараз я не чекаю від вас числа, тому «{ $words }» нічого не змінює.
refused-bare-vision = Видіння не можна відкликати, тому самого «{ $words }» замало. Вкажіть колір і карти, наприклад `vision red 1 4`.
refused-bare-culprit = Останні карти не можна відкликати, тому самого «{ $words }» замало. Вкажіть групу й три карти, наприклад `culprit 2 1 4 6`.
refused-near-miss = Можливо, { $command }?
refused-unknown = Не знаю такої команди. Список покаже `help`.
refused-too-long = Найбільша довжина команди у знаках: { $most }.
refused-spare-words = У команді { $command } зайве: «{ $words }». Нічого не зроблено.

## Words that people type, on one line with commas between them. Case and accents do not matter.

typed-filler = будь ласка, прошу, дякую, зараз, тепер, цю, гра, гру
typed-on = увімк, увімкнути
typed-off = ні, вимк, вимкнути
typed-yes = так
typed-small = і, й, та, в, у, з, із, зі, за, для, на, від, номер, карта, карту, карти, картка, картку, група, групу
typed-and = і, й, та
typed-through = до, по
typed-default = типово, за замовчуванням
typed-ghost = привид, привида, привидом
typed-psychic = медіум, медіума, медіумом
typed-red = червоний, червона, червоного, червоному, червоним, червоній
typed-blue = синій, синя, синього, синьому, синім
typed-green = зелений, зелена, зеленого, зеленому, зеленим, зеленій
typed-yellow = жовтий, жовта, жовтого, жовтому, жовтим, жовтій
typed-purple = фіолетовий, фіолетова, фіолетового, фіолетовому, фіолетовим, фіолетовій
typed-white = білий, біла, білого, білому, білим, білій
typed-character = підозрюваний, підозрювана, підозрювані, підозрюваного
typed-location = місце, місця
typed-object = знаряддя, зброя, зброю
typed-easy = легко, легка, легкий, легку
typed-medium = середньо, середня, середній, середню
typed-hard = складно, складна, складний, складну, важко
typed-standard = звичайні правила, звичайні, стандарт
typed-rulebook = як у коробці, коробка
typed-live = наживо
typed-relaxed = без поспіху, неспішно, спокійно
typed-days = по днях, дні
typed-unit-second = сек, секунду
typed-unit-minute = м, хвилину
typed-unit-hour = годину, годині
typed-unit-day = доба, доби, добу, діб
typed-unit-week = тиждень
typed-one = один, одна, одну
typed-half-hour = півгодини, пів години
typed-in = через, за
typed-at = о, об
typed-am = ранку
typed-pm = дня, вечора
typed-night = ночі
typed-noon = полудень, опівдні
typed-midnight = північ, півночі, опівночі
typed-every = кожен, кожного, кожної, кожну
typed-weekly = щотижня, кожного тижня, раз на тиждень
typed-fortnightly = раз на два тижні, раз на 2 тижні, кожні два тижні, кожні 2 тижні
typed-monthly = щомісяця, кожного місяця, раз на місяць
typed-today = сьогодні
typed-tomorrow = завтра
typed-in-two-days = післязавтра
# Seven, from Monday: other forms than a calendar’s.
typed-weekdays = понеділок, вівторок, середу, четвер, п’ятницю, суботу, неділю
