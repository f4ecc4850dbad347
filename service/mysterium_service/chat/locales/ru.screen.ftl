# A team event's pages: the screen that is shared on a call, and a guest's own.

## The screen

screen-event = Командный турнир
screen-starts-in = До начала
screen-signed-up = Записались: { $count }
screen-nobody-yet = Пока никто не записался
screen-here = здесь
screen-playing = Идёт игра
screen-all-paused = Все столы на паузе
screen-idle = Все столы доиграли
screen-closing = Считаем карты…
screen-latecomers = Ждут места: { $count }
screen-table = Стол { $number }
screen-waiting = Вот-вот начнёт
screen-on = Час { $hour } из { $hours }
screen-again = Играет снова
screen-paused = На паузе
screen-finale = В финале
screen-won = Раскрыто, час { $hour }
screen-over = Не раскрыто, час { $hour }
screen-deserted = Никто не играл
screen-found = Найдено карт: { $found } из { $cards }
screen-best = Лучшая игра: { $found } из { $cards }
screen-best-won = Лучшая: раскрыто, час { $hour }
screen-bots = Играют только боты
screen-results = Итоги
screen-rank = Место
screen-medal = Медаль за место
screen-honour-ghost = Самый понятный призрак
screen-honour-psychic = Самый проницательный медиум
screen-honour-bets = Лучшие ставки
screen-feat-ghost = Понято видений: { $hits } из { $tries }
screen-feat-psychic = Верных догадок: { $hits } из { $tries }
screen-feat-bets = Верных ставок: { $hits } из { $tries }
screen-called-off = Турнир отменён
screen-stale = Нет связи. Показано положение на { $time }. Пробуем снова…
screen-needs-script = Без JavaScript эта страница меняется, только когда вы её обновляете.
screen-no-event = По этой ссылке нет турнира. Проверьте, целая ли она, или попросите её снова.

## A guest's door

attend-invited = Вас приглашают на командный турнир
attend-invited-to = Вас приглашают на командный турнир в «{ $chat }»
attend-starts = Начало:
attend-lasts = Длится: { $length }
attend-begun = Он уже идёт, но ещё можно присоединиться. Конец:
attend-note = Вы играете здесь, в этом браузере. Ваше имя и результаты видны всем на турнире, в том числе на общем экране. Большинство играет в Slack: они видят, что вы пишете на поле, но вы не увидите, что они пишут там.
attend-link-void = Эта гостевая ссылка отключена или неполна. Попросите у организатора новую.
attend-removed = Вас удалили с этого турнира.
attend-too-many = Гостей на этом турнире уже { $most }, а больше нельзя.
attend-stranger = Этот браузер не записан гостем на такой турнир. Откройте гостевую ссылку, которую вам прислали.

## Where a guest stands

attend-signed-up = Вы записаны
attend-reminded = Скоро начало. Вы играете?
attend-here = Отлично, мы вас ждём
attend-left = Вы не записаны
attend-outside = Войти не удалось
attend-dealt = Ваш стол вот-вот откроется
attend-waiting = Вы ждёте свободного места или нового стола
attend-hoping = Для нового стола уже поздно, но место может освободиться
attend-playing = Вы играете за столом { $number }
attend-finished = Стол { $number } доиграл
attend-unseated = Сейчас вы не играете
attend-over = Турнир окончен. Спасибо за игру!
attend-called-off = Турнир отменён
attend-offered = У вас приоритет на роль призрака.
attend-stay = Эта страница сама отведёт вас за стол. Если закроете её, вернитесь по своей ссылке.
attend-to-table = К столу { $number }
attend-listed-soon = Ещё не начался
attend-push = Они напомнят о начале и скажут, когда ваш стол готов.
attend-how = Как играть
attend-as-psychic = За медиума
attend-as-ghost = За призрака

## On a lock screen

push-event = Скоро командный турнир. Вы играете?
push-table = Ваш стол готов. Пора играть.

## The board, at an event's table

board-standings = Все столы
board-playing-again = Ваш стол играет снова. В зачёт идёт лучшая игра.
board-chat-event-over = Этот стол не может сыграть ещё. Положение столов — в канале турнира.
board-chat-event-guests = На командный турнир гостей приглашает организатор.
page-event-seated = Вы за столом { $number }.
page-event-took-seat = Ваше место за столом { $number }.
page-refused-event-playing-again = Этот стол уже начал другую игру.
