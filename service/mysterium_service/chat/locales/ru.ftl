# Russian, model-translated from en.ftl. It says "вы". A player never takes a past tense, which
# would show gender, and names of players, seats and cards stand only in the nominative.

language-name = Русский
language-names = Русский Russian

## Small words

title = 🕯 <b>Мистериум</b>
heading = <b>{ $words }</b>
group-red = Красный
group-blue = Синий
group-green = Зелёный
group-yellow = Жёлтый
group-purple = Фиолетовый
group-white = Белый
group-decoy-1 = Обманка 1
group-decoy-2 = Обманка 2
seat = { $seat } · { $player }
bot = 🤖 бот
bot-for = 🤖 бот ({ $person })
bot-label = { $colour } бот
someone = Кто-то
candidate = { $number }, { $name }
kinds = { $kind ->
    [character] Подозреваемые
    [location] Места
   *[object] Орудия
}
visions = Видения
your-hand = Ваши карты
final-cards = Финальные карты
mark-new = новое
mark-ruled-out = исключено
mark-right = верно
mark-wrong = неверно
your-chat = ваш чат
solo-game = Одиночная игра
seconds = { $count } с
minutes = { $count } мин
hours = { $count } ч
days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}

## Buttons

button-join = Играть
button-ghost = Я призрак
button-leave = Выйти
button-addbot = Добавить бота
button-dropbot = Убрать бота
button-settings = Настройки
button-begin = Начать
button-open-private = Открыть личный чат
button-back = Назад к столу
button-enlarge = 🔍 Увеличить
button-ready = Готово
button-more = Ещё…
button-send = Отправить
button-send-to = Отправить: { $seat }
button-crow = 🐦 Ворон ({ $crows })
button-my-cards = Показать мои карты
button-my-move = Показать мой ход
button-again = Сыграть ещё
button-withdraw = Снять: { $seat }
button-status = Стол
button-hand = Мои карты
button-describe = Описать словами
button-recap = Что нового
button-pause = Пауза
button-resume = Продолжить
button-extend = Продлить
button-skip = Пропуск: { $seat }
button-skip-ghost = Пропустить призрака
button-end = Завершить игру
button-second = Я за
button-take-seat = Занять место
button-wake = Разбудить игру
button-sure-crow = Да, выпустить ворона
button-sure-end = Да, завершить
button-sure-forgetme = Да, забыть меня
button-new = Новая игра
button-rules = Как играть
button-solo = Играть с ботами
button-solo-ghost = Призраком с ботами
button-as-myself = От своего имени

## The lobby

three-lines =
    Один из вас — призрак, который говорит только картинками-снами.
    Остальные — медиумы: за 7 раундов-часов каждому нужно найти подозреваемого, место и орудие.
    Затем вы голосуете, кто преступник, и побеждаете или проигрываете вместе.
lobby-players = <b>Игроки: { $count } из { $most }</b>
lobby-player = { $ghost ->
    [true] 👻 { $player }, призрак
   *[false] 🔮 { $player }
}
lobby-call = { $enough ->
    [true] Нажмите <b>Играть</b>. Когда все соберутся, нажмите <b>Начать</b>.
   *[false] Нажмите <b>Играть</b>. Нужны хотя бы двое, бот тоже считается.
}
lobby-unreachable = ⚠️ { $players }: нажмите <b>Открыть личный чат</b> и «Старт», чтобы получать от меня секреты.
lobby-empty = Все вышли, и набор закрыт.
lobby-shown = Игра ещё не началась. Набор идёт в группе.
difficulty-easy = Легко
difficulty-medium = Средне
difficulty-hard = Сложно
rules-standard = Обычные правила
rules-rulebook = Как в коробке
pace-live = Вживую
pace-relaxed = Не спеша
pace-days = По дням
hourglass-of = ⏳ { $duration } на догадку
deck-named = 🎴 { $deck }
deck-builtin = 🎴 Встроенная колода
opened = Набор открыт.
joined = Вы в игре. Возвращайтесь к столу.
joined-unreachable = Вы в игре. Остался шаг: откройте личный чат со мной и нажмите «Старт».
volunteered = Вы будете призраком.
left = Вы вышли из игры.
bot-added = Бот добавлен.
bot-removed = Бот убран.
begun = Сеанс начинается.
briefing-ghost =
    👻 <b>Вы призрак.</b>
    Каждый медиум ищет одну карту. Посылайте сны, которые намекают на неё цветом, формой, предметом или настроением.
    🤫 Молчите: ни слов, ни эмодзи, ни реакций.
briefing-psychic =
    🔮 <b>Вы медиум: { $seats }</b>{ $count ->
        [1] {""}
       *[other] {" "}(вы играете за оба цвета)
    }
    Призрак пришлёт вам сны. Нажмите номер карты, которую они напоминают.
    Найдите подозреваемого, затем место, затем орудие. Советуйтесь: победа общая.

## The table

clock = 🕰 <b>Час { $hour } из { $hours }</b>
ghost-and-crows = 👻 { $ghost } · { $crows ->
    [one] { $crows } ворон
    [few] { $crows } ворона
   *[many] { $crows } воронов
}
supplies = 👁 { $clairvoyance } · 👍{ $agrees } 👎{ $doubts }
ghost-is-choosing = { $phase ->
    [culprit] 👻 Призрак ({ $ghost }) втайне выбирает преступника и три финальные карты.
   *[visions] 👻 Призрак ({ $ghost }) втайне выбирает видения.
}
waiting-for = Ждём: { $players }.
deadline = Срок: { $time }
paused = ⏸ Часы на паузе.
asleep = 💤 Игра спит.

## An hour

vision = <b>Час { $hour }: видение получает</b> { $seat }
vision-ask = { $count ->
    [1] На { $kind ->
        [character] какого подозреваемого
        [location] какое место
       *[object] какое орудие
    } указывает этот сон? Нажмите номер.
   *[other] Все эти сны указывают на { $kind ->
        [character] одного подозреваемого
        [location] одно место
       *[object] одно орудие
    }. Нажмите номер.
}
vision-empty = В этот час у призрака не осталось карт.
hourglass-turned = ⏳ <b>Час { $hour }: время угадывать</b>
hourglass-warning = ⌛ <b>Час { $hour }: время на исходе</b>
hourglass-last-call = 🔔 <b>Час { $hour }: последний шанс</b>
hourglass-over = ⌛ Час { $hour }
hourglass-ask = { $small ->
    [true] Нажмите номер под каждым своим видением, затем <b>Готово</b>.
   *[false] Нажмите номер под своим видением. Ставьте 👍 или 👎 на чужие версии: верные ставки помогут в финале. Затем нажмите <b>Готово</b>.
}
last-call-ask = Время вышло. Нажмите номер под своим видением, иначе за вас выберет бот.
guess = { $seat } → { $card }
guess-missing = { $seat } → …
you-point = { $two ->
    [true] { $seat }, версия: { $number }, { $name }.
   *[false] Ваша версия: { $number }, { $name }.
}
you-agree = { $seat }: вы согласны. Осталось 👍: { $left }.
you-doubt = { $seat }: вы сомневаетесь. Осталось 👎: { $left }.
you-withdraw = { $seat }: ваш жетон снят.
you-are-ready = Вы готовы.
token-returned = { $seat } меняет версию, и ваш жетон вернулся. Если хотите, поставьте его снова и нажмите «Готово».
answers = <b>Час { $hour }: ответы</b>
answer = { $right ->
    [true] ✅ { $seat }: { $card }{ $done ->
        [true] . Все три найдены!
       *[false] {""}
    }
   *[false] ❌ { $seat }: не { $card }
}
answer-missing = ➖ { $seat }: нет версии
alt-answer = { $seat }: { $right ->
    [true] верно.
   *[false] неверно.
}
tokens-paid = 👁 Ясновидение за верные ставки: { $gains }
tokens-unpaid = 👁 Ни одна ставка не сыграла.
finished-early = 👁 Ясновидение за досрочный финиш: { $gains }
tokens-return = Все потраченные жетоны вернулись.
clock-strikes = 🕰 Наступает <b>час { $hour } из { $hours }</b>.
all-found = 🎉 <b>Все карты найдены. Впереди финал!</b>
doomed = Часов осталось слишком мало, чтобы найти все карты: победить уже нельзя. Доиграйте ради интереса или завершите игру и посмотрите ответы.

## The ghost

selected = Выбрано: { $places }
selected-none = Ничего не выбрано.
vision-sent = { $seat } получает { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}.
confirm-crow = Ворон унесёт { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}, и вы возьмёте новые. { $crows ->
    [1] Это ваш последний ворон.
    [one] У вас { $crows } ворон.
    [few] У вас { $crows } ворона.
   *[many] У вас { $crows } воронов.
}
confirm-below = Подтвердите в новом сообщении.
crow-sent = Ворон улетел. Вот ваши новые карты.
crow-flew = 🐦 Взлетает ворон: у призрака новые карты. { $crows ->
    [0] Воронов больше нет.
    [one] Остался { $crows } ворон.
    [few] Осталось { $crows } ворона.
   *[many] Осталось { $crows } воронов.
}
culprit-chosen = Преступник: { $group }
culprit-sent = Финальные карты отправлены. Медиумы голосуют.

## The finale

finale = 🗳 <b>Кто преступник?</b>
finale-secret = Три карты призрака указывают на одну группу: её подозреваемого, место и орудие. Посмотрите свои в личном чате, никому о них не говорите и нажмите номер. Голосование тайное.
finale-mine = { $count ->
    [1] Ясновидение открывает вам одну из трёх финальных карт.
    [2] Ясновидение открывает вам две из трёх финальных карт.
   *[other] Ясновидение открывает вам все три финальные карты.
} Каждая намекает на подозреваемого, место или орудие одной группы. Нажмите её номер и не обсуждайте свои карты.
finale-open = Три карты намекают на одну группу: её подозреваемого, место и орудие, в любом порядке. { $players ->
    [2] Нажмите её номер.
   *[other] Обсудите и нажмите её номер. Если не договоритесь, пусть каждый нажмёт <b>Готово</b>.
}
have-voted = Проголосовали: { $players }.
vote = { $player } → { $group }
you-vote = Ваш голос: { $group }.{ $open ->
    [true] {" "}Его можно изменить, пока не проголосуют все.
   *[false] {""}
}
ending = { $result ->
    [won] 🌅 <b>Победа! Призрак обрёл покой</b>
    [lost] 🌑 <b>Тайна осталась нераскрытой</b>
   *[ended] 🕯 <b>Сеанс окончен</b>
}
tie-break = Голоса разделились, решает { $seat }: { $rule ->
    [clairvoyance] ясновидения больше всех.
    [hour] карты найдены раньше всех.
   *[seat] по порядку мест за столом.
}
verdict = Ваш вердикт: { $group }
nobody-voted = Никто не проголосовал.
out-of-time = Седьмой час прошёл, а найдены не все карты.
culprit = Преступник: <b>{ $character }</b> · { $location } · { $object } (группа: { $group })

## Hints in a solo game

tip = 💡 { $tip }
tip-vision = Ищите общий цвет, предмет или настроение.
tip-tokens = Видения ботов — выше в чате. Ставок мало, они вернутся в 4-й час. Верные ставки и ранний финиш дают ясновидение 👁: при 5 вы увидите две из трёх финальных карт призрака, при 7 — все.
tip-answers = Кто угадал, переходит к следующей карте. Кто ошибся, сохраняет видения и получает ещё одно.
tip-ghost = Хороший намёк подходит нужной карте и никакой другой. Один ясный лучше трёх смутных. Ворон заменит неудачные карты.
tip-culprit = Медиум может увидеть лишь одну из трёх карт, так что важна каждая.
tip-vote = Боты не голосуют, так что решаете вы. Объяснять каждую карту не нужно: какая группа подходит лучше?

## Steering and absence

done = Готово.
paused-by = ⏸ { $player } ставит часы на паузу. Оставшееся время сохранено.
resumed-by = ▶️ { $player } снова запускает часы.
extended-by = ⏳ { $player } добавляет { $duration }.
skipped-by = ⏭ { $player } решает больше не ждать: { $whom }. { $voting ->
    [true] Голосование идёт без этого голоса.
   *[false] Ход сделает бот.
}
ended-by = { $player } завершает игру.
confirm-end = Завершить игру для всех и показать ответы?
motion = { $player } предлагает { $verb ->
    [pause] сделать паузу
    [resume] продолжить
    [extend] добавить время
    [skip] не ждать опоздавшего
   *[end] завершить игру
}. Нужно согласие ведущего или ещё { $missing ->
    [one] { $missing } игрока.
    [few] { $missing } игроков.
   *[many] { $missing } игроков.
}
motion-counted = Учтено. Нужно согласие ведущего или ещё { $missing ->
    [one] { $missing } игрока.
    [few] { $missing } игроков.
   *[many] { $missing } игроков.
}
more = Что вы хотите сделать?
nudge = { $phase ->
    [vote] 🗳 { $players }, все ждут вашего голоса.
   *[visions] 👻 { $players }, все ждут ваших карт. Ваша ширма — в личном чате со мной.
}
reminder = ⏰ <b>Ваш ход в Мистериуме</b>
reminder-over = ⏰ Это напоминание устарело.
moved-for = { $phase ->
    [vote] Время вышло, голосование закрыто. Не дождались: { $players }.
   *[other] Время вышло, ход сделает бот. Не дождались: { $players }.
}
left-the-game = 🤖 { $player } выходит из игры. Место занимает бот, пока не вернётся игрок или не сядет зритель.
psychic-replaced = 🤖 { $player } пропускает второй час. Место занимает бот, пока не вернётся игрок или не сядет зритель.
ghost-replaced = 🤖 Призрак не отвечает. За него играет бот, пока не вернётся { $player }.
new-host = Теперь игру ведёт { $player }.
sat-down = { $ghost ->
    [true] 👻 { $player } становится призраком.
   *[false] 🔮 { $player } занимает место бота.
}
fell-asleep = 💤 Никто не играет, и игра уснула. Любой игрок может разбудить её в течение 30 дней.
closing-soon = 💤 Игра стоит уже несколько недель. Если её не разбудить, она закроется: { $time }
closed-idle = { $begun ->
    [true] Игра простояла 30 дней и закрылась.
   *[false] Игру так и не начали, набор закрыт. `new` откроет новый.
}
cannot-reach = ⚠️ { $player }, я не могу написать вам лично. Откройте чат со мной, чтобы увидеть свои карты.
cut-off = ⚠️ Я не могу писать в «{ $chat }».
cut-off-private = ⚠️ Не могу отправить личное сообщение: { $player }.
cause-removed = Меня больше нет в этом чате. Добавьте меня снова.
cause-muted = Мне запрещено там писать. Администратор может это разрешить.
cause-no-photos = В группе мне нельзя отправлять фото, а это игра в картинки. Администратор может разрешить фото в настройках группы или сделать меня администратором.
cause-topic-closed = Эта тема закрыта. Администратор может открыть её снова.
cause-topic-gone = Похоже, эта тема удалена. Если так, для новой игры нужна другая тема.
cause-chat-gone = Этот чат удалён, поэтому для новой игры нужен другой.
cause-archived = Этот канал в архиве. Верните его из архива и пригласите меня снова.
cause-restricted = Это запрещено настройкой рабочего пространства или приложения ({ $said }). Администратор может её изменить.
cause-quota = В рабочем пространстве исчерпан лимит сообщений. С этим поможет администратор.
cause-unknown = Моё сообщение раз за разом отклоняют с такими словами: «{ $said }». Владелец бота может знать больше.
cause-failing = Отправка раз за разом не удаётся ({ $said }). Я продолжаю попытки.
cause-our-fault = Из-за моей ошибки не удалось подготовить сообщение. Владелец бота найдёт её в журнале.
cut-off-then-resume = ⏸ Игра на паузе. Когда я смогу писать, нажмите <b>Продолжить</b>, и я отправлю пропущенное.
cut-off-then-resume-event = ⏸ Все столы на паузе. Когда я смогу писать, напишите в канале `event resume`.
cut-off-then-status = Когда я смогу писать, напишите там `status`, чтобы увидеть пропущенное.
cut-off-lost-ending = Финал одного из столов не удалось показать в его ветке.
message-left-out = ⚠️ Простите, одно из моих сообщений не удалось отправить сюда. `status` и `recap` покажут, как идёт игра.
time-given-back = 🔌 Меня не было { $duration }, это время добавлено на часы. Если нажатие осталось без ответа, повторите его.
apology = Простите, у меня сбой, и это не сработало. С игрой всё в порядке.
apology-paused = ⚠️ Простите, у меня сбой, и часы на паузе. `resume` запустит их снова.
too-fast = Слишком много команд сразу. Подождите несколько секунд.
not-allowed = Это закрытый бот, в этом чате он не играет.
anonymous = Я не вижу, кто пишет как анонимный админ. Пожалуйста, нажимайте кнопки.

## Showing

shown = Вот, пожалуйста.
sent-privately = Отправлено вам в личный чат.
describe-seat = { $seat } ищет { $kind ->
    [character] подозреваемого
    [location] место
   *[object] орудие
} среди карт { $numbers }.
describe-vision = { $new ->
    [true] Новое видение.
   *[false] Прежнее видение.
} { $card }
recap = { $hours ->
    [0] <b>С вашего последнего хода не закончился ни один час.</b>
    [one] <b>С вашего последнего хода прошёл { $hours } игровой час.</b>
    [few] <b>С вашего последнего хода прошло { $hours } игровых часа.</b>
   *[many] <b>С вашего последнего хода прошло { $hours } игровых часов.</b>
}
games = { $count ->
    [0] У вас нет игр. Напишите `new` в группе или `solo` здесь.
   *[other] <b>Ваши игры</b>
}
games-entry = { $mine ->
    [true] 🔔 { $chat }: <b>ваш ход</b>
   *[false] • { $chat }: { $hour ->
        [0] идёт набор
       *[other] час { $hour } из { $hours }
    }
}
which-game = Для какой это игры?
confirm-forgetme = Я навсегда сотру ваше имя, идентификаторы, настройки и статистику. В текущих играх ваше место займёт бот.
forgotten = Ваши данные стёрты. Если напишете снова, познакомимся заново.

## Settings

settings-chat = { $lobby ->
    [true] ⚙️ <b>Настройки этой и следующих игр</b>
   *[false] ⚙️ <b>Настройки следующей игры</b>
}
settings-chat-help =
    Чем сложнее игра, тем больше карт на выбор. По правилам из коробки времени больше, а вороны другие.
    Часовой пояс: { $zone }. Можно также написать `settings hourglass 90s` или `settings zone Madrid`.
settings-mine =
    ⚙️ <b>Ваши настройки</b>
    В играх по дням я не пишу вам в тихие часы.
    Часовой пояс: { $zone }. Можно также написать `settings zone Madrid` или `settings quiet 23-7`.
weekends-on = Играть в выходные
weekends-off = Пауза в выходные
reminders-on = Напоминать
reminders-off = Не напоминать
quiet-hours = 🌙 { $hours }
quiet-off = Без тихих часов

## Help

help-start = { $private ->
    [true] Научитесь за пять минут с `solo` или напишите `new` в общем чате, где есть я.
   *[false] Напишите `new`, чтобы открыть игру на 2–7 игроков.
}
help-commands =
    Всё делается кнопками, но любой ход можно и написать.
    <b>Начало:</b> `new easy relaxed`, `join`, `ghost`, `addbot`, `leave`, `begin`, `again`, `event`
    <b>Медиумы:</b> `guess 3`, `agree red`, `doubt red`, `withdraw red`, `ready`, `vote 2`
    <b>Призрак:</b> `vision red 1 4`, `crow`, `culprit 2 1 4 6`
    <b>Посмотреть:</b> `status`, `hand`, `card place 3`, `describe`, `recap`, `rules`
    <b>Управление:</b> `pause`, `resume`, `extend`, `skip red`, `end`
    <b>Вы:</b> `settings`, `games`, `stats`, `forgetme`
rules =
    🕯 <b>Как играть</b>

    Вы побеждаете или проигрываете вместе. <b>Призрак</b> знает подозреваемого, место и орудие каждого медиума, но говорит только картинками.

    <b>Каждый час</b> (их 7)
    1. Призрак даёт каждому медиуму видение: одну или несколько карт-снов.
    2. Медиумы советуются, и каждый выбирает карту, на которую намекает видение. Пока есть время, можно передумать.
    3. Если вас четверо или больше, ставьте 👍 или 👎 на чужие версии. Верная ставка даёт 1 очко ясновидения. Потраченные жетоны вернутся в 4-м часу.
    4. Угадали — переходите к следующей карте. Нет — сохраняете видения и получаете ещё одно. Ранний финиш тоже даёт ясновидение.

    Призрак может выпустить ворона и сменить неудачные карты, но лишь несколько раз за игру.

    <b>Финал</b>
    Если за 7 часов все нашли по три карты, карты каждого медиума образуют группу. Призрак выбирает, в какой из них преступник, и даёт три последние карты: для подозреваемого, места и орудия.
    Сколько вы увидите, решает ясновидение: две от 5 очков и три от 7 (вшестером и всемером — от 7 и 10). Голосуйте тайно. Вердикт выносит большинство, а при ничьей — самый ясновидящий.

    Вдвоём и втроём каждый медиум играет за два цвета, жетонов нет, а финал открытый.

## What can be done now

next-join = Нажмите «Играть».
next-begin = Когда все соберутся, нажмите «Начать».
next-watch = Можно смотреть или занять место бота: `join`.
next-return = `join` вернёт вам место.
next-give = Выберите и отправьте карты; их покажет `hand`.
next-ghost-waits = Сейчас ход медиумов.
next-guess = Нажмите номер под своим последним видением.
next-ready = Когда закончите, нажмите «Готово».
next-vote = Голосуйте номером группы; ваши карты покажет `hand`.
next-wait-ghost = Призрак выбирает карты.
next-wait-others = Подождите остальных.
next-wait-votes = Ваш голос учтён.

## Refusals

refused-no-game = { $private ->
    [true] У вас нет игр. Попробуйте `solo` или напишите `new` в группе.
   *[false] Здесь нет игры. `new` откроет новую.
}
refused-game-open = { $begun ->
    [true] Здесь уже идёт игра. `status` покажет её, `end` завершит.
   *[false] Здесь уже идёт набор. `join` — занять место, `status` — посмотреть.
}
refused-game-over = Эта кнопка от законченной игры.
refused-old-button = Эта кнопка от прошлого шага.
refused-groups-only = Напишите `new` в общем чате, где есть я, или играйте здесь: `solo`.
refused-private-only = Одиночная игра — в личном чате со мной. Здесь напишите `new` и добавьте бота.
refused-nothing-to-repeat = Повторять пока нечего. `new` откроет игру.
refused-not-begun = Игра ещё не началась.
refused-begun = Игра уже началась.
refused-not-playing = Вы не участвуете в этой игре.
refused-away = На вашем месте играет бот.
refused-no-briefing = Сейчас часы не могут ждать, пока вы читаете.
refused-table-full = Стол полон: игроков не больше { $most }.
refused-no-bots = Ботов в игре нет.
refused-too-few = Нужны хотя бы двое. Дождитесь друзей или добавьте бота.
refused-unreachable = { $players }: я пока не могу написать лично. Нужно открыть чат со мной и нажать «Старт».
refused-open-private = На это я отвечаю лично. Откройте чат со мной и нажмите «Старт».
refused-no-free-seat = Свободных мест сейчас нет.
refused-psychic-as-ghost = Медиум не может стать призраком в этой же игре.
refused-ghost-as-psychic = Вы видели ширму призрака и не можете быть медиумом в этой игре.
refused-too-many-games = Предел новых игр в час для чата: { $most }. Попробуйте позже.
refused-too-many-tables = У вас уже предельное число игр: { $most }. Сначала выйдите из одной.
refused-ghost-only = Это может только призрак.
refused-psychics-only = Это может только медиум.
refused-not-now = { $phase ->
    [visions] Не сейчас: призрак раздаёт видения.
    [hourglass] Не сейчас: видения розданы, медиумы угадывают.
    [last-call] Не сейчас: время вышло, принимаются только недостающие версии.
    [culprit] Не сейчас: призрак выбирает преступника.
    [vote] Не сейчас: медиумы голосуют.
   *[over] Игра окончена.
}
refused-empty-seat = { $seat } в этой игре не участвует.
refused-seat-finished = { $seat }: все три карты уже найдены.
refused-vision-given = { $seat }: видение этого часа уже выдано.
refused-no-cards = Сначала выберите хотя бы одну карту.
refused-card-twice = Карту можно сыграть только один раз.
refused-not-in-hand = У вас нет карты { $number }.
refused-empty-hand = У вас нет карт.
refused-no-crows = Воронов больше нет.
refused-no-crow-this-hour = Ворон этого часа уже улетел.
refused-crow-takes-all = По этим правилам ворон уносит все карты: напишите просто `crow`.
refused-not-your-seat = Эти номера нажимает { $seat }.
refused-no-vision-yet = { $seat }: видения в этом часу ещё нет.
refused-locked = Время вышло, вашу версию уже не изменить.
refused-no-such-number = Карты { $number } нет: выберите от 1 до { $most }.
refused-taken = Карта { $number } уже найдена другим медиумом.
refused-ruled-out = Карту { $number } вы уже пробовали, это не она.
refused-guess-first = Сначала выберите свою версию.
refused-no-tokens-here = Вдвоём и втроём играют без жетонов.
refused-own-guess = На свою версию ставить нельзя.
refused-no-guess-there = { $seat }: версии пока нет.
refused-guess-changed = { $seat }: теперь версия — { $card }. Жетон не поставлен.
refused-no-agree-tokens = У вас не осталось 👍.
refused-no-doubt-tokens = У вас не осталось 👎.
refused-no-token-there = { $seat }: вашего жетона тут нет.
refused-three-cards = Выберите ровно три карты.
refused-no-culprit = Сначала выберите группу преступника.
refused-just-vote = В тайном голосовании «Готово» не нужно.
refused-vote-first = Сначала проголосуйте.
refused-secret = Тсс, это видят другие! Нажимайте кнопки или напишите мне лично.
refused-which-game-short = У вас несколько игр. Напишите это номерами, и я спрошу, для какой.
refused-not-yours-to-steer = Это могут только игроки и админы чата.
refused-already-paused = Часы уже на паузе.
refused-not-paused = Часы не на паузе.
refused-nothing-to-extend = Сейчас время не идёт.
refused-not-awaited = { $player } никого не задерживает.
refused-forgetme-typed = Это навсегда сотрёт ваше имя, настройки и статистику. Если согласны, напишите `forgetme yes`.

## A platform's menu of commands

menu-about = Игра о снах и дедукции для 2–7 друзей. Добавьте меня в группу или сыграйте здесь с ботами.
menu-new = Открыть игру в этом чате
menu-solo = Сыграть с ботами
menu-status = Показать стол
menu-hand = Показать ваши карты или видения
menu-recap = Узнать, что вы пропустили
menu-pause = Остановить часы
menu-resume = Снова запустить часы
menu-settings = Изменить сложность, темп или язык
menu-end = Завершить игру
menu-games = Список ваших игр
menu-stats = Ваша статистика
menu-rules = Как играть
menu-help = Все команды
