# The board's words in Ukrainian, model-translated from en.board.ftl.

## Small words

board-you = Ви
board-bot = Бот
board-the-ghost = привид
board-back = Назад
board-next = Далі
board-cancel = Скасувати
board-continue = Продовжити
board-enlarge = Збільшити
board-moment = Хвилинку…
board-face-down = Карта сорочкою догори
board-kinds-character = Підозрювані
board-kinds-location = Місця
board-kinds-object = Знаряддя
board-your-hand = Ваші карти
board-final-cards = Фінальні карти

## The strip

board-hour-of = Година { $hour } із { $hours }
board-left = Лишилося часу: { $time }
board-clock-pause = Пауза
board-clock-asleep = Гра спить
board-clock-sand = Пісочний годинник чекає
board-paused = Годинник на паузі. Продовжити можна в меню.
board-resumed = Годинник знову йде.
board-asleep = Ніхто не грав, тож гра заснула.
board-reading = Час стоїть, поки новачок читає правила: { $names }
board-waiting-for = Чекаємо: { $names }
board-waiting-others = Чекаємо на інших
board-seats = Місця за столом
board-chip-found = знайдено карт: { $count } із { $of }
board-chip-guess = версія: { $card }
board-chip-thinking = версії ще немає
board-chip-waits = чекає на видіння
board-chip-sent = послано
board-chip-ready = готово
board-chip-voted = голос віддано
board-chip-bot = грає бот
board-chip-host = веде гру
board-chip-away = у від’їзді, місце пильнує бот
board-chip-agree = ви згодні
board-chip-doubt = ви сумніваєтеся
board-ghost-is = Привид: { $name }
board-host-is = Ведучий: { $name }
board-clairvoyance = Ясновидіння: { $count }
board-agrees-left = Лишилося жетонів згоди: { $count }
board-doubts-left = Лишилося жетонів сумніву: { $count }
board-crows = Лишилося круків: { $count }

## The lobby

board-no-game = Тут немає відкритої гри.
board-room = Кімната «{ $title }».
board-players = Гравці
board-free-chair = вільно
board-invite-friends = Запросіть друзів
board-begin-when = Усі на місці? Починайте
board-ghost-by-lot = Якщо охочих немає, привида визначить жереб.
board-you-haunt = Ви привид
board-takes-two = Потрібно хоча б двоє. Запросіть друга або додайте бота.
board-table-full = Стіл повний
board-players-only = Це можуть змінювати лише гравці.
board-qr = QR-код із посиланням
board-present = У цій кімнаті: { $names }
board-maybe-ghost = привид?
board-lot-decides = Привида обере жереб.
board-offered-too = Привидом хоче бути ще хтось, тож вирішить жереб.
board-asked-chair = чекаємо
board-others-asked = Чекаємо на решту
board-in-again = Нова гра. Ви з нами?
board-new-game-open = Відкрито нову гру. Ви з нами?
board-wait-for-seat = Стати в чергу
board-stop-waiting = Вийти з черги
board-your-wait = Ваш номер у черзі: { $turn }
board-waiting-list = У черзі: { $names }.
board-many-waiting = У черзі: { $count }.
board-waiting-first = У новій грі черга сяде першою.
board-called-up = Місце звільнилося, і воно ваше.
board-seat-gone = У вас більше немає місця за цим столом.
board-wait-over = Ви більше не в черзі.

## Who plays, and removing someone

board-is-in = за столом
board-waits-as = номер { $turn } у черзі
board-not-answered = чекаємо на відповідь
board-remove-for-now = Прибрати з-за столу: { $name }? Повернутися буде можна.
board-remove-in-game = Прибрати з гри: { $name }? Місце займе бот, і повернути його буде не можна.

## Being away

board-be-away = Відлучитися…
board-away-how = Бот може наглянути за вашими місцями в усіх іграх з іншими людьми, щоб на вас не чекали. Надовго?
board-away-over-days = Це для учасників гри по днях.
board-is-away = у від’їзді
board-away-until = немає до: { $time }
board-you-are-away = Ви у від’їзді до: { $time }.
board-gone-away = { $name } у від’їзді. Місце пильнує бот.

## A first-timer's briefing

board-brief-psychic = Ви медіум
board-brief-psychic-1 = Привид убитого знає для кожного з вас підозрюваного, місце і знаряддя, але говорить лише картинами снів — видіннями.
board-brief-psychic-2 = Раунд зветься годиною. Щогодини вгадуйте, на яку карту натякає видіння. На всі три карти — сім годин.
board-brief-psychic-3 = Радьтеся й допомагайте одне одному. Ви перемагаєте або програєте разом.
board-brief-held = Не поспішайте: поки ви читаєте, час стоїть, до двох хвилин.
board-brief-two-seats = Якщо гравців двоє чи троє, у кожного медіума два місця, а ставок немає.
board-brief-ghost = Ви привид
board-brief-ghost-1 = Кожному медіумові треба знайти підозрюваного, місце та знаряддя. Відповіді знаєте лише ви.
board-brief-ghost-2 = Раунд зветься годиною. Щогодини надсилайте кожному картинку-сон, що натякає на його карту кольором, предметом чи настроєм.
board-brief-ghost-3 = Мовчіть до кінця гри. Ви перемагаєте або програєте разом.
board-got-it = Зрозуміло

## First steps, each pointed at on the board

board-learn-look = Привид убитого шле вам сни-підказки. Кого з підозрюваних вони нагадують?
board-learn-guess = Пасує? Обирайте.
board-learn-second = Версію прийнято. Тепер ваше друге місце, зі своїм видінням.
board-learn-visions = Усі ці видіння натякають на одну карту. Натисніть на будь-яке, щоб роздивитися.
board-learn-visit = Перемога спільна. Натисніть тут, щоб побачити видіння й версію іншого медіума.
board-learn-bet = Зробіть ставку. Влучні ставки відкриють вам більше натяків у фіналі.
board-learn-ready = Натисніть «Готово», щоб дізнатися відповіді привида.
board-learn-pick = Ви привид і говорите картинками. Оберіть натяк на карту «{ $card }».
board-learn-send = Надішліть або змініть.
board-learn-rivals = Медіум обирає й серед цих карт. Добрий натяк не пасує жодній із них.
board-learn-crow = Невдалі карти? Крук їх замінить.
board-learn-group = Злочинець — в одній із цих груп. У якій, вирішуєте ви: натисніть на неї.
board-learn-three = Тепер три карти: для її підозрюваного, місця та знаряддя.
board-learn-vote = Тепер привид натякає на одну групу: справжніх злочинця, місце і знаряддя. Оберіть її.

## Guessing

board-ghost-choosing = Привид обирає
board-study-character = Тим часом натискайте на підозрюваних, щоб їх роздивитися.
board-study-location = Тим часом натискайте на місця, щоб їх роздивитися.
board-study-object = Тим часом натискайте на знаряддя, щоб їх роздивитися.
board-vision-coming = Видіння вже в дорозі
board-no-vision = У привида не лишилося карт
board-your-vision = Ваше видіння
board-vision-of = Видіння: { $name }
board-more-visions = ще видіння
board-ask-character = Хто ваш підозрюваний?
board-ask-location = Яке у вас місце?
board-ask-object = Яке у вас знаряддя?
board-tap-character = Натисніть на підозрюваного й порівняйте
board-tap-location = Натисніть на місце й порівняйте
board-tap-object = Натисніть на знаряддя й порівняйте
board-guess-how = Оберіть цю або іншу. Велика карта відкривається на весь екран.
board-goal = За сім годин знайдіть підозрюваного, місце і знаряддя.
board-guess-ends = Обрати й завершити годину: { $card }
board-two-seats = У вас два місця, у кожного свої карти. Зараз: { $seat }.
board-one-card = Усі ваші видіння натякають на одну карту.
board-last-call = Останній шанс: обирайте, інакше за вас обере бот.
board-pick-first = Спершу виберіть карту
board-guess = Обрати: { $card }
board-change-to = Змінити: { $card }
board-your-guess = Ваша версія: { $card }
board-tried = Цю ви вже пробували
board-is-taken = Її знайшов інший медіум
board-locked = Час вийшов: змінювати не можна
board-taken = зайнята
board-found-by = уже знайдена: { $name }
board-guessed-by = чия версія: { $names }
board-your-turn = Ваше видіння надійшло
board-still-to-guess = Ви ще не обрали свою версію.
board-to-my-vision = До мого видіння
board-guess-first = Спершу оберіть свою версію.
board-say-ready = Певні? Тисніть «Готово»
board-may-change = Версії можна змінювати до кінця години.
board-doomed = Перемогти вже не вдасться. Дограйте або завершіть гру в меню.
board-all-found = Усі три карти знайдено

## Betting

board-bet-or-ready = Ставка або «Готово»
board-bet-where = Натисніть на медіума вгорі, щоб поставити на його версію.
board-is-right = { $name }: влучно?
board-bet-how = Влучна ставка: +1 до ясновидіння. { $two } і { $three } дають по підказці у фіналі.
board-bet-more = Усі підказки фіналу ваші. Ясновидіння ще вирішує нічию.
board-withdraw-how = Натисніть ще раз, щоб зняти жетон.
board-agree = Згода
board-doubt = Сумнів
board-no-guess-yet = { $name }: версії ще немає
board-to-their-guess = Назад до версії: { $name }
board-tokens-later = Таких жетонів не лишилося. Вони повернуться на { $hour }-й годині.
board-tokens-gone = Таких жетонів не лишилося.

## The ghost

board-show = { $name } шукає: { $card }
board-show-how = Виберіть із руки карту, що на це натякає. Мовчіть.
board-tap-hand = Натисніть на карту зі своєї руки
board-target = відповідь
board-rival = хибна
board-rivals = Хибні карти
board-sent-before = Уже надіслано
board-send-to = Надіслати: { $name }
board-send-several = Надіслати ({ $count }): { $name }
board-sent-to = Надіслано: { $name }
board-others-wait = Інші ще чекають на видіння.
board-next-seat = Далі: { $name }
board-select = Обрати
board-add = Ще одну
board-add-how = Натисніть на ще одну карту, щоб надіслати разом.
board-add-why = У видінні може бути кілька карт. Виберіть першу.
board-unselect = Повернути
board-ghost-watches = Спостерігайте мовчки
board-watch-guesses = Дивитися версії
board-crow = Замінити карти
board-crow-all = Крук забере всі ваші карти, і ви візьмете нові.
board-crow-some = Крук забере обрані карти ({ $count }), і ви візьмете нові.
board-crow-select = Спершу оберіть карти, які забере крук.

## The answers

board-answers = Година { $hour }: відповіді
board-strikes = Б’є годинник
board-skip-answers = Пропустити
board-you-are-correct = Ви вгадали! { $card }
board-you-are-wrong = Ваша карта — не { $card }
board-is-correct = { $name } вгадує: { $card }
board-is-wrong = { $name } помиляється: не { $card }
board-no-guess = Немає версії
board-after-character = Тепер шукайте місце.
board-after-location = Тепер шукайте знаряддя.
board-after-object = Ви знайшли всі три!
board-after-wrong = Ви зберігаєте видіння й отримуєте ще одне.
board-gains = Ясновидіння за ставки й швидкість: { $gains }
board-tokens-back = Усі витрачені жетони повернулися.
board-to-finale = Усі карти знайдено. Попереду фінал!
board-time-is-up = Остання година минула.

## The finale

board-groups = Групи
board-group = група { $number } ({ $card })
board-choose-culprit = Оберіть злочинця
board-culprit-how = Оберіть групу й по карті для її підозрюваного, місця та знаряддя.
board-pick-group = Натисніть на групу
board-three-cards = Оберіть карти: { $count } із { $of }
board-accuse = Надіслати: { $group }
board-ghost-culprit = Привид обирає злочинця
board-study-groups = Злочинець — в одній із груп. Натисніть на карту, щоб роздивитися.
board-ghost-vote = Медіуми голосують
board-who-is-culprit = Хто злочинець?
board-vote-secret = Кожна підказка — про одну карту цієї групи. Не обговорюйте їх.
board-vote-open = Кожна підказка — про одну з трьох карт однієї групи.
board-needs = Потрібне ясно{ "\u00AD" }видіння: { $count }
board-vote-for = Голосувати: { $group }
board-your-vote = Ваш голос: { $group }
board-vote-change = Голос можна змінити, доки не проголосують усі.
board-ready-vote = Оберіть групу разом. Не вийшло — обоє голосуйте й натисніть «Готово».
board-votes-of = голоси: { $names }
board-culprit-is = Злочинець: { $group }

## The ending

board-votes-in = Голоси зібрано
board-verdict = Ваш вердикт: { $group }.
board-reveal = Викрити злочинця
board-won = Перемога!
board-lost = Таємницю не розкрито
board-ended = Сеанс завершено
board-at-peace = Привид знайшов спокій
board-revealed = Правду розкрито
board-hours-used = Витрачено годин: { $count } із { $of }
board-culprit-was = Натяки вище вказували на злочинця: { $cards }
board-solutions = Карти, які шукав кожен медіум
board-what-was-meant = Що мав на увазі привид
board-meant = Це видіння означало: { $card }
board-none-sent = Для цієї карти видінь не було
board-not-found = невгадана
board-next-game = Наступна

## Watching

board-watching = Ви спостерігаєте
board-away = На вашому місці грає бот
board-take-back = Повернути собі місце
board-out = Цю гру можна лише дивитися
board-take-seat = Зайняти місце
board-no-seat = Вільних місць немає

## News

board-got-vision = { $name } отримує видіння.
board-guesses = { $name }, версія: { $card }.
board-token-back = { $name } змінює версію, тож ваш жетон повернувся.
board-crow-flew = Злітає крук: у привида нові карти.
board-bot-took-seat = { $name }: тепер на цьому місці грає бот.
board-sat-down = { $name } займає місце бота.
board-motion = Пропозиція ({ $names }): { $what }. Підтримати можна в меню.
board-motion-mine = Ви запропонували: { $what }. Вирішує ведучий або більшість.
board-motion-no-host = Ви запропонували: { $what }. Вирішує більшість.

## Talk

board-talk = Розмова
board-talk-unread = Розмова, непрочитаних: { $count }
board-talk-empty = Поки ніхто нічого не написав.
board-talk-solo = Боти не розмовляють, але тут можна написати будь-який хід. Спробуйте /help.
board-type = Повідомлення або /help
board-type-ghost = Привид мовчить…
board-type-command = Напишіть команду
board-hush = Тсс! Привид говорить лише картинками. Надсилайте, тільки якщо тут немає натяку.
board-send-anyway = Усе ж надіслати

## The menu

board-hours = Минулі години
board-no-hours = Ще не скінчилася жодна година.
board-see-again = Переглянути годину { $hour }
board-supplies = Ясновидіння { $count } · Згода { $agrees } · Сумнів { $doubts }
board-signs = Що означають значки
board-sign-found = Знайдені карти: підозрюваний, місце, знаряддя.
board-sign-guess = Номер вибраної карти. Натисніть на місце, щоб її побачити.
board-sign-ready = Гравець чекає на відповіді або вже проголосував.
board-sign-crow = Круки: скільки разів привид ще може змінити карти.
board-sign-eye = Ясновидіння: за влучні ставки й ранній фініш. У фіналі ви бачите одну підказку, з { $two } — дві, з { $three } — усі три.
board-sign-agree = Ваші жетони для ставок на чужі версії. Витрачені повертаються один раз, у годину { $hour }.
board-in-words = Описи карт
board-commands = Текстові команди
board-record = Ваша статистика
board-sound-on = Звук увімкнено
board-sound-off = Звук вимкнено
board-text-view = Текстовий вигляд
board-skip = Пропустити гравця…
board-leave = Звільнити місце
board-skip-player = Пропуск: { $name }
board-skip-how = Хід за гравця зробить бот, а голосування пройде без нього.
board-asked-by = { $what } ({ $names })
board-confirm-close = Закрити набір для всіх?
board-confirm-leave = Ваше місце займе бот, доки не повернетеся ви або не сяде глядач.
board-confirm-leave-lobby = Звільнити місце? Ви залишитеся в кімнаті й зможете повернутися до гри.
board-sure-leave = Так, вийти
board-forget = Забути мене
board-forgotten = Ваше ім’я, повідомлення і статистику стерто.

## Said by the service

scene-unreadable = Сторінка надіслала щось незрозуміле, тож нічого не виконано. Спробуйте її оновити.
scene-setting-difficulty = Складність
scene-setting-pace = Темп
scene-setting-rules = Правила
scene-setting-weekends = Вихідні
scene-setting-zone = Часовий пояс
scene-setting-deck = Колода
scene-setting-language = Мова
scene-builtin = Вбудована колода
scene-difficulty-easy = менше карт
scene-difficulty-medium = більше карт
scene-difficulty-hard = ще більше
scene-rules-standard = для гри на відстані
scene-rules-rulebook = як у настільній грі
scene-weekends-on = Час іде щодня
scene-weekends-off = У вихідні час стоїть
scene-pace =
    { $pace }
    { $time } на здогад
scene-reason = { $same ->
    [true] Привид побачив на обох картах: { $seen }.
   *[false] Задум привида: «{ $seen }» наводить на думку «{ $meant }».
}
scene-reason-none = Це найкраще з того, що було.
scene-abstained = Боти й пропущені гравці не голосують.
scene-commands =
    Будь-який хід можна й написати. Ваших команд ніхто більше не бачить.

    <b>Медіуми:</b> `guess 3`, `agree red`, `doubt red`, `withdraw red`, `ready`, `vote 2`
    <b>Привид:</b> `vision red 1 4`, `crow`, `culprit 2 1 4 6`
    <b>Подивитися:</b> `card place 3`, `describe`, `recap`, `rules`, `stats`
    <b>Керування:</b> `pause`, `resume`, `extend`, `skip red`, `end`
    <b>Налаштування:</b> `settings hourglass 90s`, `settings zone Madrid`
scene-company-commands =
    <b>Стіл:</b> `ghost`, `ghost off`, `leave`, `remove Kim`
    <b>Ви:</b> `away 3d`, `away off`, `next`
