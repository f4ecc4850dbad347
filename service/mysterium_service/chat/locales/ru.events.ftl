# Team events in Russian, model-translated from en.events.ftl.

event-title = 🕯 <b>Мистериум: командный турнир</b>
event-plan =
    Начало: { $time }
    { $length } · { $difficulty } · организует { $organiser }
    За столом примерно пятеро, правила освоите по ходу игры.
event-signed-up = { $count ->
    [0] Пока никто не записался.
   *[other] <b>Записались: { $count }</b>
}
event-opened = Запись открыта: { $time } · { $length } · { $difficulty }. Чтобы тоже сыграть, нажмите «Записаться».
event-moved = 🕰 Начало перенесено: { $time }
event-did-join = Вы записаны. Перед началом я позову вас за стол.
event-did-ghost = Вы записаны, и у вас приоритет на роль призрака.
event-did-leave = Ваша запись отменена.
event-took-seat = Ваше место за столом { $number }. Откройте его ветку, чтобы играть.
event-empty = Никто не записался, и турнир отменён.
event-called-off = Турнир отменён.
event-confirm-end = Завершить турнир для всех?
event-begun = 🕯 <b>Турнир начался.</b> { $tables ->
    [1] Ваш стол откроется ниже. Играйте и общайтесь в его ветке.
    [one] Ниже по очереди откроется { $tables } стол. Играйте и общайтесь в ветке своего.
    [few] Ниже по очереди откроются { $tables } стола. Играйте и общайтесь в ветке своего.
   *[many] Ниже по очереди откроются { $tables } столов. Играйте и общайтесь в ветке своего.
}
event-ends = Конец: { $time }
event-paused = ⏸ Все столы на паузе.
event-table-heading = <b>Стол { $number }</b>: { $players }. Откройте эту ветку, чтобы играть.
event-scoreboard = 📋 <b>Табло</b>
event-table-waiting = Стол { $number } · вот-вот начнёт
event-table-on = Стол { $number } · час { $hour } · карт: { $found } из { $cards }
event-table-finale = Стол { $number } · в финале · карт: { $found } из { $cards }
event-table-won = Стол { $number } · раскрыто, час { $hour } · карт: { $found } из { $cards }
event-table-over = Стол { $number } · не раскрыто, час { $hour } · карт: { $found } из { $cards }
event-results = 🏆 <b>Итоги</b>
event-place = { $medal } { $table } · 👻 { $ghost }
event-thanks = Главное — победа, затем доля найденных карт, затем меньшее число часов. Спасибо за игру!
event-tables-pause = ⏸ Организатор ставит все столы на паузу.
event-tables-resume = ▶️ Организатор снова запускает часы.
event-tables-extend = ⏳ Организатор добавляет пять минут.
event-tables-stop = 🔔 Турнир окончен. Вот ваши ответы.

button-sign-up = Записаться
button-offer-ghost = Записаться призраком
button-start-now = Начать сейчас
button-call-off = Отменить
button-find-seat = Найти мне место
button-pause-all = Пауза для всех
button-resume-all = Продолжить всем
button-extend-all = Добавить 5 минут
button-end-all = Завершить турнир

refused-event-needs-threads = Для турнира нужен канал с ветками, как в Slack.
refused-event-open = В этом канале уже есть турнир. Организатор может завершить его: `event end`.
refused-event-over = Этот турнир окончен.
refused-event-begun = Турнир уже начался.
refused-event-not-begun = Турнир ещё не начался.
refused-event-organiser = Это может только организатор ({ $organiser }) или админ.
refused-event-full = Мест нет: участников не больше { $most }.
refused-event-seated = Вы за столом { $number }. Играйте в его ветке.
refused-event-no-seat = Свободных мест нет. Смотрите за любым столом и попробуйте снова, если кто-то выйдет.
refused-event-start = Начало должно быть в ближайшие 30 дней, например `event 14:30` или `event in 10m`.
refused-event-start-range = «{ $words }» не подходит. Начало должно быть в ближайшие 30 дней, например `event 14:30` или `event in 10m`.
refused-event-length = «{ $words }» не подходит. Турнир длится от { $least } до { $most } мин.
refused-event-words = Не понимаю «{ $words }». Укажите начало, длительность и сложность, например `event 14:30 45m easy`.
refused-event-start-words = Не понимаю «{ $words }». `event start` начинает сразу, а `event start 14:30` переносит начало.
refused-event-time = «{ $words }» — во сколько? Добавьте время, например 14:30.
