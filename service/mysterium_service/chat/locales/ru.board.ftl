# The board's words in Russian, model-translated from en.board.ftl.

## Small words

board-you = Вы
board-bot = Бот
board-the-ghost = призрак
board-back = Назад
board-next = Далее
board-cancel = Отмена
board-continue = Продолжить
board-enlarge = Увеличить
board-moment = Секунду…
board-face-down = Карта рубашкой вверх
board-kinds-character = Подозреваемые
board-kinds-location = Места
board-kinds-object = Орудия
board-your-hand = Ваши карты
board-final-cards = Финальные карты

## The strip

board-hour-of = Час { $hour } из { $hours }
board-left = Осталось времени: { $time }
board-clock-pause = Пауза
board-clock-asleep = Игра спит
board-clock-sand = Песочные часы ждут
board-paused = Часы на паузе. Продолжить можно в меню.
board-resumed = Часы снова идут.
board-asleep = Никто не играл, и игра уснула.
board-reading = Время стоит, пока новичок читает правила: { $names }
board-waiting-for = Ждём: { $names }
board-waiting-others = Ждём остальных
board-seats = Места за столом
board-chip-found = найдено карт: { $count } из { $of }
board-chip-guess = версия: { $card }
board-chip-thinking = версии пока нет
board-chip-waits = ждёт видения
board-chip-sent = послано
board-chip-ready = готово
board-chip-voted = голос отдан
board-chip-bot = играет бот
board-chip-host = ведёт игру
board-chip-away = в отлучке, за местом следит бот
board-chip-agree = вы согласны
board-chip-doubt = вы сомневаетесь
board-ghost-is = Призрак: { $name }
board-host-is = Ведущий: { $name }
board-clairvoyance = Ясновидение: { $count }
board-agrees-left = Осталось жетонов согласия: { $count }
board-doubts-left = Осталось жетонов сомнения: { $count }
board-crows = Осталось воронов: { $count }

## The lobby

board-no-game = Здесь нет открытой игры.
board-room = Комната «{ $title }».
board-players = Игроки
board-free-chair = свободно
board-invite-friends = Пригласите друзей
board-begin-when = Все в сборе? Начинайте
board-ghost-by-lot = Если желающих нет, призрака выберет жребий.
board-you-haunt = Вы призрак
board-takes-two = Нужны хотя бы двое. Пригласите друга или добавьте бота.
board-table-full = Стол полон
board-players-only = Это могут менять только игроки.
board-qr = QR-код со ссылкой
board-present = В этой комнате: { $names }
board-maybe-ghost = призрак?
board-lot-decides = Призрака выберет жребий.
board-offered-too = Призраком хочет быть кто-то ещё, так что решит жребий.
board-asked-chair = ждём
board-others-asked = Ждём ответа остальных
board-in-again = Новая игра. Вы с нами?
board-new-game-open = Открыта новая игра. Вы с нами?
board-wait-for-seat = Встать в очередь
board-stop-waiting = Выйти из очереди
board-your-wait = Ваш номер в очереди: { $turn }
board-waiting-list = В очереди: { $names }.
board-many-waiting = В очереди: { $count }.
board-waiting-first = В новой игре очередь сядет первой.
board-called-up = Место освободилось, и оно ваше.
board-seat-gone = У вас больше нет места за этим столом.
board-wait-over = Вы больше не в очереди.

## Who plays, and removing someone

board-is-in = за столом
board-waits-as = номер { $turn } в очереди
board-not-answered = ждём ответа
board-remove-for-now = Убрать из-за стола: { $name }? Вернуться будет можно.
board-remove-in-game = Убрать из игры: { $name }? Место займёт бот, и вернуть его будет нельзя.

## Being away

board-be-away = Отлучиться…
board-away-how = Бот может присмотреть за вашими местами во всех играх с другими людьми, чтобы вас не ждали. Надолго?
board-away-over-days = Это для участников игры по дням.
board-is-away = в отлучке
board-away-until = нет до: { $time }
board-you-are-away = Вы в отлучке до: { $time }.
board-gone-away = { $name } в отлучке. За местом следит бот.

## A first-timer's briefing

board-brief-psychic = Вы медиум
board-brief-psychic-1 = Призрак убитого знает для каждого из вас подозреваемого, место и орудие, но говорит только картинами снов — видениями.
board-brief-psychic-2 = Раунд называется часом. Каждый час угадывайте, на какую карту намекает видение. На все три карты — семь часов.
board-brief-psychic-3 = Советуйтесь и помогайте друг другу. Вы побеждаете или проигрываете вместе.
board-brief-held = Не спешите: пока вы читаете, время стоит, до двух минут.
board-brief-two-seats = Если игроков двое или трое, у каждого медиума два места, а ставок нет.
board-brief-ghost = Вы призрак
board-brief-ghost-1 = Каждому медиуму нужно найти подозреваемого, место и орудие. Ответы знаете только вы.
board-brief-ghost-2 = Раунд называется часом. Каждый час посылайте каждому картинку-сон, которая намекает на его карту цветом, предметом или настроением.
board-brief-ghost-3 = Молчите до конца игры. Вы побеждаете или проигрываете вместе.
board-got-it = Понятно

## First steps, each pointed at on the board

board-learn-look = Призрак убитого шлёт вам сны-подсказки. Кого из подозреваемых они напоминают?
board-learn-guess = Подходит? Выбирайте.
board-learn-second = Версия принята. Теперь ваше второе место, со своим видением.
board-learn-visions = Все эти видения намекают на одну карту. Нажмите на любое, чтобы рассмотреть.
board-learn-visit = Победа общая. Нажмите сюда, чтобы увидеть видение и версию другого медиума.
board-learn-bet = Сделайте ставку. Верные ставки откроют вам больше намёков в финале.
board-learn-ready = Нажмите «Готово», чтобы узнать ответы призрака.
board-learn-pick = Вы призрак и говорите картинками. Выберите намёк на карту «{ $card }».
board-learn-send = Отправьте или смените.
board-learn-rivals = Медиум выбирает и среди этих карт. Хороший намёк не подходит ни одной из них.
board-learn-crow = Неудачные карты? Ворон их заменит.
board-learn-group = Преступник — в одной из этих групп. В какой, решаете вы: нажмите на неё.
board-learn-three = Теперь три карты: для её подозреваемого, места и орудия.
board-learn-vote = Теперь призрак намекает на одну группу: настоящих преступника, место и орудие. Выберите её.

## Guessing

board-ghost-choosing = Призрак выбирает
board-study-character = А пока нажимайте на подозреваемых, чтобы их рассмотреть.
board-study-location = А пока нажимайте на места, чтобы их рассмотреть.
board-study-object = А пока нажимайте на орудия, чтобы их рассмотреть.
board-vision-coming = Видение уже в пути
board-no-vision = У призрака не осталось карт
board-your-vision = Ваше видение
board-vision-of = Видение: { $name }
board-more-visions = ещё видения
board-ask-character = Кто ваш подозреваемый?
board-ask-location = Какое у вас место?
board-ask-object = Какое у вас орудие?
board-tap-character = Нажмите на подозреваемого и сравните
board-tap-location = Нажмите на место и сравните
board-tap-object = Нажмите на орудие и сравните
board-guess-how = Выберите эту или другую. Большая карта открывается на весь экран.
board-goal = За семь часов найдите подозреваемого, место и орудие.
board-guess-ends = Выбрать и закончить час: { $card }
board-two-seats = У вас два места, у каждого свои карты. Сейчас: { $seat }.
board-one-card = Все ваши видения намекают на одну карту.
board-last-call = Последний шанс: выбирайте, иначе за вас выберет бот.
board-pick-first = Сначала выберите карту
board-guess = Выбрать: { $card }
board-change-to = Сменить: { $card }
board-your-guess = Ваша версия: { $card }
board-tried = Эту вы уже пробовали
board-is-taken = Её нашёл другой медиум
board-locked = Время вышло: менять нельзя
board-taken = занята
board-found-by = уже найдена: { $name }
board-guessed-by = чья версия: { $names }
board-your-turn = Ваше видение пришло
board-still-to-guess = Вы ещё не выбрали свою версию.
board-to-my-vision = К моему видению
board-guess-first = Сначала выберите свою версию.
board-say-ready = Решили? Нажмите «Готово»
board-may-change = Версии можно менять до конца часа.
board-doomed = Победить уже нельзя. Доиграйте или завершите игру в меню.
board-all-found = Все три карты найдены

## Betting

board-bet-or-ready = Ставка или «Готово»
board-bet-where = Нажмите на медиума вверху, чтобы поставить на его версию.
board-is-right = { $name }: верно?
board-bet-how = Верная ставка: +1 к ясновидению. { $two } и { $three } дают по подсказке в финале.
board-bet-more = Все подсказки финала ваши. Ясновидение ещё решает ничью.
board-withdraw-how = Нажмите ещё раз, чтобы снять жетон.
board-agree = Согласие
board-doubt = Сомнение
board-no-guess-yet = { $name }: версии пока нет
board-to-their-guess = Назад к версии: { $name }
board-tokens-later = Таких жетонов не осталось. Они вернутся в { $hour }-м часу.
board-tokens-gone = Таких жетонов не осталось.

## The ghost

board-show = { $name } ищет: { $card }
board-show-how = Выберите из руки карту, которая на это намекает. Молчите.
board-tap-hand = Нажмите на карту из своей руки
board-target = ответ
board-rival = ложная
board-rivals = Ложные карты
board-sent-before = Уже отправлено
board-send-to = Отправить: { $name }
board-send-several = Отправить ({ $count }): { $name }
board-sent-to = Отправлено: { $name }
board-others-wait = Другие ещё ждут видений.
board-next-seat = Далее: { $name }
board-select = Выбрать
board-add = Ещё одну
board-add-how = Нажмите на ещё одну карту, чтобы отправить вместе.
board-add-why = В видении может быть несколько карт. Выберите первую.
board-unselect = Вернуть
board-ghost-watches = Наблюдайте молча
board-watch-guesses = Смотреть версии
board-crow = Сменить карты
board-crow-all = Ворон унесёт все ваши карты, и вы возьмёте новые.
board-crow-some = Ворон унесёт выбранные карты ({ $count }), и вы возьмёте новые.
board-crow-select = Сначала выберите карты, которые унесёт ворон.

## The answers

board-answers = Час { $hour }: ответы
board-strikes = Бьют часы
board-skip-answers = Пропустить
board-you-are-correct = Вы угадали! { $card }
board-you-are-wrong = Ваша карта — не { $card }
board-is-correct = { $name } угадывает: { $card }
board-is-wrong = { $name } ошибается: не { $card }
board-no-guess = Нет версии
board-after-character = Теперь ищите место.
board-after-location = Теперь ищите орудие.
board-after-object = Вы нашли все три!
board-after-wrong = Вы сохраняете видения и получаете ещё одно.
board-gains = Ясновидение за ставки и скорость: { $gains }
board-tokens-back = Все потраченные жетоны вернулись.
board-to-finale = Все карты найдены. Впереди финал!
board-time-is-up = Последний час прошёл.

## The finale

board-groups = Группы
board-group = группа { $number } ({ $card })
board-choose-culprit = Выберите преступника
board-culprit-how = Выберите группу и по карте для её подозреваемого, места и орудия.
board-pick-group = Нажмите на группу
board-three-cards = Выберите карты: { $count } из { $of }
board-accuse = Отправить: { $group }
board-ghost-culprit = Призрак выбирает группу
board-study-groups = Преступник — в одной из групп. Нажмите на карту, чтобы рассмотреть.
board-ghost-vote = Медиумы голосуют
board-who-is-culprit = Кто преступник?
board-vote-secret = Каждая подсказка — об одной карте этой группы. Не обсуждайте их.
board-vote-open = Каждая подсказка — об одной из трёх карт одной группы.
board-needs = Нужно ясно{ "\u00AD" }видение: { $count }
board-vote-for = Голосовать: { $group }
board-your-vote = Ваш голос: { $group }
board-vote-change = Голос можно изменить, пока не проголосуют все.
board-ready-vote = Выберите группу вместе. Не вышло — оба голосуйте и нажмите «Готово».
board-votes-of = голоса: { $names }
board-culprit-is = Преступник: { $group }

## The ending

board-votes-in = Голоса собраны
board-verdict = Ваш вердикт: { $group }.
board-reveal = Раскрыть преступника
board-won = Победа!
board-lost = Тайна не раскрыта
board-ended = Сеанс окончен
board-at-peace = Призрак обрёл покой
board-revealed = Правда раскрыта
board-hours-used = Потрачено часов: { $count } из { $of }
board-culprit-was = Намёки выше указывали на преступника: { $cards }
board-solutions = Карты, которые искал каждый медиум
board-what-was-meant = Что имел в виду призрак
board-meant = Это видение означало: { $card }
board-none-sent = Для этой карты видений не было
board-not-found = не нашли
board-next-game = След. игра

## Watching

board-watching = Вы наблюдаете
board-away = За вас играет бот
board-take-back = Вернуть себе место
board-out = Эту игру можно только смотреть
board-take-seat = Занять место
board-no-seat = Свободных мест нет

## News

board-got-vision = { $name } получает видение.
board-guesses = { $name }, версия: { $card }.
board-token-back = { $name } меняет версию, и ваш жетон вернулся.
board-crow-flew = Взлетает ворон: у призрака новые карты.
board-bot-took-seat = { $name }: теперь на этом месте играет бот.
board-sat-down = { $name } занимает место бота.
board-motion = Предложение ({ $names }): { $what }. Поддержать можно в меню.
board-motion-mine = Вы предложили: { $what }. Решает ведущий или большинство.
board-motion-no-host = Вы предложили: { $what }. Решает большинство.

## Talk

board-talk = Разговор
board-talk-unread = Разговор, непрочитанных: { $count }
board-talk-empty = Пока никто ничего не написал.
board-talk-solo = Боты не разговаривают, но здесь можно написать любой ход. Попробуйте /help.
board-type = Сообщение или /help
board-type-ghost = Призрак молчит…
board-type-command = Напишите команду
board-hush = Тсс! Призрак говорит только картинками. Отправляйте, лишь если здесь нет намёка.
board-send-anyway = Всё же отправить

## The menu

board-hours = Прошедшие часы
board-no-hours = Ещё не закончился ни один час.
board-see-again = Пересмотреть час { $hour }
board-supplies = Ясновидение { $count } · Согласие { $agrees } · Сомнение { $doubts }
board-signs = Что значат значки
board-sign-found = Найденные карты: подозреваемый, место, орудие.
board-sign-guess = Номер выбранной карты. Нажмите на место, чтобы её увидеть.
board-sign-ready = Игрок ждёт ответов или уже проголосовал.
board-sign-crow = Вороны: сколько раз призрак ещё может сменить карты.
board-sign-eye = Ясновидение: за верные ставки и ранний финиш. В финале вы видите одну подсказку, с { $two } — две, с { $three } — все три.
board-sign-agree = Ваши жетоны для ставок на чужие версии. Потраченные возвращаются один раз, в час { $hour }.
board-in-words = Описания карт
board-commands = Текстовые команды
board-record = Ваша статистика
board-sound-on = Звук включён
board-sound-off = Звук выключен
board-text-view = Текстовый вид
board-skip = Пропустить игрока…
board-leave = Освободить место
board-skip-player = Пропуск: { $name }
board-skip-how = За опоздавшего ход сделает бот, а голосование пройдёт без него.
board-asked-by = { $what } ({ $names })
board-confirm-close = Закрыть набор для всех?
board-confirm-leave = Ваше место займёт бот, пока не вернётесь вы или не сядет зритель.
board-confirm-leave-lobby = Освободить место? Вы останетесь в комнате и сможете вернуться в игру.
board-sure-leave = Да, выйти
board-forget = Забыть меня
board-forgotten = Ваше имя, сообщения и статистика стёрты.

## Said by the service

scene-unreadable = Страница отправила что-то непонятное, поэтому ничего не выполнено. Попробуйте её обновить.
scene-setting-difficulty = Сложность
scene-setting-pace = Темп
scene-setting-rules = Правила
scene-setting-weekends = Выходные
scene-setting-zone = Часовой пояс
scene-setting-deck = Колода
scene-setting-language = Язык
scene-builtin = Встроенная колода
scene-difficulty-easy = меньше карт
scene-difficulty-medium = больше карт
scene-difficulty-hard = ещё больше
scene-rules-standard = для игры на расстоянии
scene-rules-rulebook = как в настольной игре
scene-weekends-on = Время идёт все дни
scene-weekends-off = В выходные время стоит
scene-pace =
    { $pace }
    { $time } на догадку
scene-reason = { $same ->
    [true] Призрак увидел на обеих картах: { $seen }.
   *[false] Замысел призрака: «{ $seen }» наводит на мысль «{ $meant }».
}
scene-reason-none = Это лучшее из того, что было.
scene-abstained = Боты и пропущенные игроки не голосуют.
scene-commands =
    Любой ход можно и написать. Ваших команд никто больше не видит.

    <b>Медиумы:</b> `guess 3`, `agree red`, `doubt red`, `withdraw red`, `ready`, `vote 2`
    <b>Призрак:</b> `vision red 1 4`, `crow`, `culprit 2 1 4 6`
    <b>Посмотреть:</b> `card place 3`, `describe`, `recap`, `rules`, `stats`
    <b>Управление:</b> `pause`, `resume`, `extend`, `skip red`, `end`
    <b>Настройки:</b> `settings hourglass 90s`, `settings zone Madrid`
scene-company-commands =
    <b>Стол:</b> `ghost`, `ghost off`, `leave`, `remove Kim`
    <b>Вы:</b> `away 3d`, `away off`, `next`
