# The browser page's own words in Russian, model-translated from en.web.ftl.

## The door

web-tagline = Игра о снах и дедукции для 2–7 друзей или только для вас.
web-name = Ваше имя
web-guest = Гость
web-open-room = Открыть комнату
web-solo-note = Учитесь по ходу игры с ботами
web-room-note = Получите ссылку для друзей
web-more-ways = Другие варианты
web-room-title = Название комнаты
web-your-rooms = Ваши комнаты
web-invited = Вас приглашают в комнату «{ $room }»
web-watch = Просто смотреть
web-front-page = На главную
web-unofficial = Неофициальная версия со своими картами.

## Being turned away

web-no-room = По этой ссылке нет комнаты. Проверьте, целиком ли она скопирована. Ещё комната закрывается, если в неё месяц не заходят.
web-room-full = Комната полна: мест в ней { $most }.
web-too-many-rooms = У вас уже предельное число комнат: { $most }. Выберите одну из них на главной.
web-house-full = На сервере нет места для новой комнаты. Можно сыграть с ботами.
web-wrong-site = Этот запрос пришёл не со страницы игры. Начните заново: { $link }
web-too-fast = Слишком часто. Подождите немного и попробуйте снова.
web-too-long = Наибольшая длина сообщения в знаках: { $most }.

## The room

web-table = Стол
web-private = Личное
web-private-empty = Здесь появятся ваши секреты. Больше их никто не видит.
web-waiting = Зажигаем свечи…
web-your-move = Ваш ход
web-unread = Новые сообщения
web-time-left = Осталось времени
web-say = Сообщение или /help
web-command = Команда, например /help
web-send = Отправить
web-menu = Меню
web-commands = Все команды
web-close = Закрыть
web-enlarge = Увеличить картинку
web-zoom = Масштаб
web-invite = Пригласить
web-invite-how = Отправьте эту ссылку друзьям. Войти может любой, у кого она есть.
web-invite-local = Эта ссылка работает только на этом компьютере. Чтобы впустить других, запустите сервис с MYSTERIUM_HOST=0.0.0.0 и откройте его по сетевому адресу компьютера.
web-link = Ссылка на комнату
web-copy = Скопировать ссылку
web-copied = Скопировано
web-share = Поделиться…
web-here = В этой комнате
web-offline = Восстанавливаем связь… Ваши ходы отправятся, когда она появится.
web-crowded = Открыто слишком много страниц. Закройте одну, и эта подключится.
web-needs-script = Игре нужен JavaScript. Включите его для этой страницы.
web-alone = 💌 Здесь пока только вы. Пригласите друзей
web-table-empty = Здесь пока ничего не было. Открыть игру можно в меню.
