# Team events in Russian, model-translated from en.events.ftl.

event-title = 🕯 <b>Мистериум: командный турнир</b>
event-plan =
    Начало: { $time }
    { $length } · { $difficulty } · организует { $organiser }
event-how = { $slow ->
    [true] За столом примерно пятеро. Игра идёт в личных сообщениях и занимает несколько минут в день. Каждый шаг объясняется по ходу.
   *[false] За столом примерно пятеро. Каждый шаг объясняется по ходу игры.
}
event-signed-up = { $count ->
    [0] Пока никто не записался.
   *[other] <b>Записались: { $count }</b>{ $here ->
        [0] {""}
       *[other] {" "}· ✓ на месте: { $here }
    }
}
event-opened = Запись открыта: { $time } · { $length } · { $difficulty }. Чтобы тоже сыграть, нажмите «Записаться».
event-moved = 🕰 Начало перенесено: { $time }
event-did-join = Вы записаны. Перед началом я позову вас за стол.
event-did-ghost = Вы записаны, и у вас приоритет на роль призрака. Если придёт напоминание, ответьте, чтобы его сохранить.
event-did-here = Вы в списке. Я позову вас за стол к началу: { $time }
event-did-leave = { $begun ->
    [true] Вы не ждёте места. Если оно у вас есть, `leave` его освободит.
   *[false] Ваша запись отменена.
}
event-reminder =
    🕯 <b>Мистериум, { $chat }</b>. Начало: { $time }
    Сыграете? Подтвердите, и ваш стол сможет на вас рассчитывать.
event-took-seat = Ваше место за столом { $number }. Сейчас пришлю, как туда попасть.
event-seated = Вы за столом { $number }. Играйте в его ветке.
event-waiting = { $time ->
    [true] Вы в списке. Я позову вас на освободившееся место или за новый стол. А пока смотрите ветку любого стола.
   *[false] Для нового стола уже поздно, но я позову вас, если освободится место. А пока смотрите ветку любого стола.
}
event-removed = { $player } убирает вас из списка участников турнира.
event-passed-on = Теперь организует { $player }.
event-screen = 📺 Покажите эту страницу в созвоне. Она следит за всеми столами, не выдаёт секретов, а в конце показывает пьедестал. Имена игроков увидит каждый, у кого есть ссылка.
event-guest-link = 🎟 Отправьте эту ссылку гостям. Они играют в браузере, без аккаунта. Записаться по ней может любой; `event invite off` её отключает.
event-empty = Никто не записался, и турнир отменён.
event-missed = К началу меня не было на связи, и турнир отменён. Запланировать новый: `event`.
event-confirm-start = Начать сейчас? По плану начало: { $time }. Это видите только вы.
event-over = Турнир окончен.
event-table-again = <b>Стол { $number }</b>: { $players }. В этой ветке начинается новая игра.
event-games = · лучшая из { $count } игр
event-called-off = Турнир отменён.
event-confirm-end = Завершить турнир для всех? Это видите только вы.
event-confirm-call-off = Отменить турнир? Это видите только вы.
event-confirm-skip = Пропустить эту дату? Серия продолжится. Это видите только вы.
event-confirm-stop = Остановить серию и закончить сезон? Это видите только вы.
event-begun = 🕯 <b>Турнир начался.</b> { $slow ->
    [true] У каждого стола ниже своя ветка. Когда ход будет ваш, я напишу вам лично.
   *[false] Столы по очереди откроются ниже. Играйте и общайтесь в ветке своего стола.
}
event-ends = Конец: { $time }
event-paused = ⏸ Все столы на паузе.
event-table-heading = <b>Стол { $number }</b>: { $players }. Откройте эту ветку, чтобы играть.
event-your-table = 🕯 <b>Вы за столом { $number }</b> · { $chat }.
event-psychic-replaced = 🤖 { $player } не ходит, и место занимает бот. Его можно вернуть себе или отдать опоздавшему.
event-ghost-replaced = 🤖 Призраком будет бот, пока роль не возьмёт { $player } или кто-то из опоздавших.
event-seat-lost = { $ghost ->
    [true] 🤖 Ваш стол ({ $chat }) не дождался ваших карт, и призраком пока будет бот.
   *[false] 🤖 Ваш стол ({ $chat }) не дождался вашей догадки, и за вас пока играет бот.
}
event-fell-asleep = 💤 Здесь никто не играет, и стол ждёт, пока кто-нибудь займёт место.
event-play-again = Есть время сыграть ещё, со следующим призраком. В зачёт идёт лучшая игра стола. { $slow ->
    [true] Когда доиграют все столы, итоги будут через день.
   *[false] Когда доиграют все столы, итоги будут через три минуты.
}
event-scoreboard = 📋 <b>Табло{ $slow ->
    [true] , день { $day }
   *[false] {""}
}</b>
event-final = 📋 <b>Итоговое табло</b>
event-best = ↳ пока лучшая: { $game }
event-idle = Все столы доиграли. Скоро итоги, если никто не сыграет ещё.
event-tables = <b>Столы сейчас.</b> Нажмите на стол, чтобы им управлять.
event-latecomers = Ждут места: { $players }
event-bots = { $count ->
    [one] Играет { $count } бот.
    [few] Играют { $count } бота.
   *[many] Играют { $count } ботов.
}
event-more = <b>Стол { $number }</b> · час { $hour }
event-table-waiting = Стол { $number } · вот-вот начнёт
event-table-on = Стол { $number } · час { $hour } · карт: { $found } из { $cards }
event-table-finale = Стол { $number } · в финале · карт: { $found } из { $cards }
event-table-won = Стол { $number } · раскрыто, час { $hour } · карт: { $found } из { $cards }
event-table-over = Стол { $number } · не раскрыто, час { $hour } · карт: { $found } из { $cards }
event-results = 🏆 <b>Итоги</b>
event-table-deserted = Стол { $number } · никто не играл
honour-ghost = 👻 <b>Самый понятный призрак:</b> { $players }, понято видений: { $hits } из { $tries }
honour-psychic = 🔮 <b>Самый проницательный медиум:</b> { $players }, верных догадок: { $hits } из { $tries }
honour-bets = 👁 <b>Лучшие ставки:</b> { $players }, верных: { $hits } из { $tries }
event-thanks = Главное — победа, затем доля найденных карт, затем меньшее число часов. Спасибо за игру!
event-tables-pause = ⏸ Организатор ставит все столы на паузу.
event-tables-resume = ▶️ Организатор снова запускает часы.
event-tables-extend = ⏳ { $slow ->
    [true] Организатор добавляет день.
   *[false] Организатор добавляет пять минут.
}
event-tables-stop = 🔔 Турнир окончен. Вот ваши ответы.

series-rhythm = 🔁 { $every ->
    [weekly] Каждую неделю: { $weekday }
    [fortnightly] Раз в две недели: { $weekday }
   *[monthly] Каждый месяц: { $weekday }, { $week ->
        [1] с 1-го по 7-е
        [2] с 8-го по 14-е
        [3] с 15-го по 21-е
        [4] с 22-го по 28-е
       *[other] в последние семь дней
    }
}, { $time } ({ $zone })
series-next = Следующая встреча: { $time }. { $open ->
    [true] Запись открыта.
   *[false] Запись откроется за три дня.
}
series-about = Организует { $organiser }. `event handover @Kim` передаёт серию, а `event season new` начинает новый сезон.
series-skipped = ⏭ { $date } пропускаем.
series-kept = { $date } снова играем.
series-missed = { $date } пришлось пропустить: здесь шёл другой турнир или меня не было на связи.
series-nobody = { $chances ->
    [one] В этот раз никто не играл. Ещё { $chances } пустая встреча, и серия остановится.
    [few] В этот раз никто не играл. Ещё { $chances } пустые встречи подряд, и серия остановится.
   *[many] В этот раз никто не играл. Ещё { $chances } пустых встреч подряд, и серия остановится.
}
series-stopped = { $empty ->
    [true] Три раза подряд никто не играл, и серия остановлена. Новую начнёт `event weekly friday 16:00`.
   *[false] Серия остановлена.
}
season-title = 🏅 <b>Сезон { $number }{ $over ->
    [true] : итоги
   *[false] {""}
}</b> · { $dates ->
    [one] { $dates } встреча
    [few] { $dates } встречи
   *[many] { $dates } встреч
}
season-row = { $mark } { $player } · { $points }
season-more = …и ещё { $count }. `event season` покажет первые 50.
season-points = Участие: 1 очко. Медаль стола: 🥇 +3, 🥈 +2, 🥉 +1. Звание, например самого понятного призрака: +1.
season-empty = В сезоне { $number } ещё не было встреч.

button-sign-up = Записаться
button-offer-ghost = Записаться призраком
button-start-now = Начать сейчас
button-call-off = Отменить
button-find-seat = Найти мне место
button-pause-all = Пауза для всех
button-resume-all = Продолжить всем
button-extend-all = Добавить 5 минут
button-add-day = Добавить день
button-end-all = Завершить турнир
button-here = Я здесь
button-cannot-come = Не смогу
button-tables = Столы…
button-table = Стол { $number }
button-to-table = К столу { $number }
button-screen = Экран для показа
button-guests = Пригласить гостей
button-series = Серия…
button-season = Таблица сезона
button-skip-this = Пропустить эту дату
button-skip-date = Пропустить { $date }
button-keep-date = Играть { $date }
button-stop-series = Остановить серию
button-sure-event-start = Да, начать сейчас
button-sure-event-end = Да, завершить
button-sure-event-call-off = Да, отменить
button-sure-event-skip = Да, пропустить
button-sure-event-stop = Да, остановить
refused-event-needs-threads = Для турнира нужен канал с ветками, как в Slack.
refused-event-open = В этом канале уже есть турнир, кнопки — в его сообщении. Организатор может завершить его: `event end`.
refused-event-over = Этот турнир окончен.
refused-event-begun = Турнир уже начался.
refused-event-not-begun = Турнир ещё не начался.
refused-event-organiser = Это может только организатор ({ $organiser }) или админ.
refused-event-full = Мест нет: участников не больше { $most }.
refused-event-not-organiser = Это может только организатор турнира или админ.
refused-event-just-seated = Вам только что нашёлся стол. Пожалуйста, напишите это ещё раз.
refused-event-none = В этом канале нет турнира. Запланировать: `event`.
refused-event-in-channel = Напишите это в канале турнира.
refused-event-no-site = Экрану для показа нужен публичный адрес, а у этого бота его нет.
refused-event-which-table = { $count ->
    [0] Столы собираются в момент начала.
   *[other] Укажите уже открытый стол, от 1 до { $count }, например `event table 1`.
}
refused-event-table-words = Не понимаю «{ $words }». После номера можно добавить status, pause, resume, extend, skip, remove или end.
refused-event-other-table = Вы играете за столом { $number }. `leave` освободит то место.
refused-event-not-removable = Этого человека нет в списке. Сидящего за столом убирают так: `event table 1 remove Kim`.
refused-event-heir = Гость не может быть организатором.
refused-event-playing-again = За этим столом уже другая игра. Чтобы сыграть, нажмите «Найти мне место».
refused-event-is-paused = Турнир на паузе. Попробуйте, когда он продолжится.
refused-event-no-time = На ещё одну игру не хватит времени.
refused-series-open = В этом канале уже есть серия. Остановить: `event stop`.
refused-series-none = В этом канале нет серии. `event weekly friday 16:00` начнёт её, а `event end` завершит разовый турнир.
refused-series-date = «{ $words }» нет среди ближайших дат серии. Напишите дату так: { $next }.
refused-series-no-date = { $skipping ->
    [true] Все ближайшие даты уже пропускаются.
   *[false] Пропускаемых дат впереди нет.
}
refused-series-length = «{ $words }» захватит следующую дату. Можно не дольше { $days } дн.
refused-series-overlap = Это захватит следующую дату, { $next }. Пропустить нынешнюю: `event skip`.
refused-season-new = В этом сезоне ещё не было встреч.
refused-event-start = Начало должно быть в ближайшие 30 дней, например `event 14:30` или `event in 10m`.
refused-event-start-range = «{ $words }» не подходит. Начало должно быть в ближайшие 30 дней, например `event 14:30` или `event in 10m`.
refused-event-length = «{ $words }» не подходит. Турнир длится от { $least } до { $most } мин. или от { $fewest } до { $days } дн.
refused-event-words = Не понимаю «{ $words }». Попробуйте `event 14:30 45m easy` или `event weekly friday 16:00`.
refused-event-start-words = Не понимаю «{ $words }». `event start` начинает сразу, а `event start 14:30` переносит начало.
refused-event-time = «{ $words }» — во сколько? Добавьте время, например 14:30.
refused-event-no-free-seat = За этим столом мест нет. Нажмите в канале «Найти мне место», и я подыщу другое.
