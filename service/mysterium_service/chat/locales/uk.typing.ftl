## Settings that were changed

setting-now = Змінено для цієї та наступних ігор.
setting-next = Змінено. Діятиме з наступної гри.
setting-mine = Змінено, уже діє.
setting-needs-zone = Змінено. Години рахуються за UTC, доки ви не вкажете пояс, наприклад `settings zone Madrid`.

## Words that cannot be read

refused-no-such-group = Назвіть групу кольором або номером від 1 до { $most }.
refused-no-such-seat = Не розумію, хто це: «{ $words }». Вкажіть колір або ім’я гравця.
refused-which-seat = Хто саме? Додайте колір, наприклад червоний.
refused-which-of-yours = { $first } чи { $second }? Додайте колір, наприклад `guess 3 red`.
refused-no-such-card = Не знаходжу карти «{ $words }». Вкажіть її номер.
refused-which-card = Яка карта? Спробуйте `card suspect 3`, `card place 3` або `card weapon 3`.
refused-which-number = Назвіть одну карту від 1 до { $most }, наприклад `guess 3`.
refused-no-such-option = Не знаю «{ $words }». Є easy, medium, hard, standard, rulebook, live, relaxed, days і час, наприклад 90s.
refused-duration = Пісочний годинник іде від 10 секунд до 7 днів. Пишіть так: 90s, 5m, 12h або 2d.
refused-no-such-setting = Тут є налаштування: { $names }.
refused-no-such-value = Оберіть одне з: { $values }.
refused-no-such-zone = Не знаю «{ $words }». Вкажіть велике місто поблизу або зсув, наприклад +2.
refused-quiet-hours = Вкажіть початок і кінець, наприклад `settings quiet 22-8`, або `settings quiet off`.
refused-near-miss = Можливо, { $command }?
refused-unknown = Не знаю такої команди. Список покаже `help`.
refused-too-long = Найбільша довжина команди у знаках: { $most }.
refused-spare-words = У команді { $command } зайве: «{ $words }». Нічого не зроблено.

## Words that people type, with commas between them. Case and accents do not matter.

typed-filler = будь ласка, прошу, дякую, зараз, тепер, цю, гра, гру
typed-on = так, увімк, увімкнути
typed-off = ні, вимк, вимкнути
