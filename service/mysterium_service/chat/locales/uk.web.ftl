# The browser page's own words in Ukrainian, model-translated from en.web.ftl.

## The door

web-tagline = Гра про сни й дедукцію для 2–7 друзів або лише для вас.
web-name = Ваше ім’я
web-guest = Гість
web-open-room = Відкрити кімнату
web-solo-note = Навчайтеся у грі з ботами
web-room-note = Отримайте посилання для друзів
web-more-ways = Інші варіанти
web-room-title = Назва кімнати
web-your-rooms = Ваші кімнати
web-invited = Вас запрошують до кімнати «{ $room }»
web-watch = Лише дивитися
web-front-page = На головну
web-unofficial = Неофіційна версія з власними картами.

## Being turned away

web-no-room = За цим посиланням немає кімнати. Перевірте, чи воно повне. Також кімната закривається, якщо до неї місяць не заходять.
web-room-full = Кімната повна: місць у ній { $most }.
web-too-many-rooms = У вас уже найбільша кількість кімнат: { $most }. Оберіть одну з них на головній.
web-house-full = На сервері немає місця для нової кімнати. Можна зіграти з ботами.
web-wrong-site = Цей запит надійшов не зі сторінки гри. Почніть знову: { $link }
web-too-fast = Надто часто. Зачекайте трохи і спробуйте знову.
web-too-long = Найбільша довжина повідомлення у знаках: { $most }.

## The room

web-table = Стіл
web-private = Особисте
web-private-empty = Тут з’являться ваші секрети. Більше їх ніхто не бачить.
web-waiting = Запалюємо свічки…
web-your-move = Ваш хід
web-unread = Нові повідомлення
web-time-left = Лишилося часу
web-say = Повідомлення або /help
web-command = Команда, наприклад /help
web-send = Надіслати
web-menu = Меню
web-commands = Усі команди
web-close = Закрити
web-enlarge = Збільшити картинку
web-zoom = Масштаб
web-invite = Запросити
web-invite-how = Надішліть це посилання друзям. Увійти може кожен, хто його має.
web-invite-local = Це посилання працює лише на цьому комп’ютері. Щоб впустити інших, запустіть сервіс із MYSTERIUM_HOST=0.0.0.0 і відкрийте його за мережевою адресою комп’ютера.
web-link = Посилання на кімнату
web-copy = Скопіювати посилання
web-copied = Скопійовано
web-share = Поділитися…
web-here = У цій кімнаті
web-offline = Відновлюємо зв’язок… Ваші ходи буде надіслано, коли він з’явиться.
web-crowded = Відкрито забагато сторінок. Закрийте одну, і ця під’єднається.
web-needs-script = Грі потрібен JavaScript. Увімкніть його для цієї сторінки.
web-alone = 💌 Тут поки лише ви. Запросіть друзів
web-table-empty = Тут ще нічого не було. Відкрити гру можна в меню.
