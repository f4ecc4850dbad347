# Ukrainian, model-translated from en.ftl. It says "ви". A player never takes a past tense, which
# would show gender, and names of players, seats and cards stand only in the nominative.

language-name = Українська
language-names = Українська Ukrainian

## Small words

title = 🕯 <b>Містеріум</b>
heading = <b>{ $words }</b>
group-red = Червоний
group-blue = Синій
group-green = Зелений
group-yellow = Жовтий
group-purple = Фіолетовий
group-white = Білий
group-decoy-1 = Обманка 1
group-decoy-2 = Обманка 2
seat = { $seat } · { $player }
bot = 🤖 бот
bot-for = 🤖 бот ({ $person })
bot-label = { $colour } бот
someone = Хтось
candidate = { $number }, { $name }
kinds = { $kind ->
    [character] Підозрювані
    [location] Місця
   *[object] Знаряддя
}
visions = Видіння
your-hand = Ваші карти
final-cards = Фінальні карти
mark-new = нове
mark-ruled-out = відкинуто
mark-right = влучно
mark-wrong = хибно
your-chat = ваш чат
solo-game = Одиночна гра
seconds = { $count } с
minutes = { $count } хв
hours = { $count } год
days = { $count ->
    [one] { $count } день
    [few] { $count } дні
   *[many] { $count } днів
}

## Buttons

button-join = Грати
button-ghost = Я привид
button-leave = Вийти
button-addbot = Додати бота
button-dropbot = Прибрати бота
button-settings = Налаштування
button-begin = Почати
button-open-private = Відкрити особистий чат
button-back = Назад до столу
button-enlarge = 🔍 Збільшити
button-ready = Готово
button-more = Ще…
button-send = Надіслати
button-send-to = Надіслати: { $seat }
button-crow = 🐦 Крук ({ $crows })
button-my-cards = Показати мої карти
button-my-move = Показати мій хід
button-again = Зіграти ще
button-withdraw = Зняти: { $seat }
button-status = Стіл
button-hand = Мої карти
button-describe = Описати словами
button-recap = Що нового
button-pause = Пауза
button-resume = Продовжити
button-extend = Додати час
button-skip = Пропуск: { $seat }
button-skip-ghost = Пропустити привида
button-end = Завершити гру
button-second = Я за
button-take-seat = Зайняти місце
button-wake = Розбудити гру
button-sure-crow = Так, випустити крука
button-sure-end = Так, завершити
button-sure-forgetme = Так, забути мене
button-new = Нова гра
button-rules = Як грати
button-solo = Грати з ботами
button-solo-ghost = Привидом із ботами
button-as-myself = Від свого імені

## The lobby

three-lines =
    Хтось із вас — привид, що говорить лише картинками-снами.
    Решта — медіуми: за 7 раундів-годин кожному треба знайти підозрюваного, місце та знаряддя.
    Потім ви голосуєте, хто злочинець, і перемагаєте або програєте разом.
lobby-players = <b>Гравці: { $count } із { $most }</b>
lobby-player = { $ghost ->
    [true] 👻 { $player }, привид
   *[false] 🔮 { $player }
}
lobby-call = { $enough ->
    [true] Натисніть <b>Грати</b>. Коли всі зберуться, натисніть <b>Почати</b>.
   *[false] Натисніть <b>Грати</b>. Потрібно хоча б двоє, бот теж рахується.
}
lobby-unreachable = ⚠️ { $players }: натисніть <b>Відкрити особистий чат</b> і «Старт», щоб отримувати від мене секрети.
lobby-empty = Усі вийшли, тож набір закрито.
lobby-shown = Гра ще не почалася. Набір триває в групі.
difficulty-easy = Легко
difficulty-medium = Середньо
difficulty-hard = Складно
rules-standard = Звичайні правила
rules-rulebook = Як у коробці
pace-live = Наживо
pace-relaxed = Без поспіху
pace-days = По днях
hourglass-of = ⏳ { $duration } на здогад
deck-named = 🎴 { $deck }
deck-builtin = 🎴 Вбудована колода
opened = Набір відкрито.
joined = Ви у грі. Повертайтеся до столу.
joined-unreachable = Ви у грі. Ще один крок: відкрийте особистий чат зі мною й натисніть «Старт».
volunteered = Ви будете привидом.
left = Ви вийшли з гри.
bot-added = Бота додано.
bot-removed = Бота прибрано.
begun = Сеанс починається.
briefing-ghost =
    👻 <b>Ви привид.</b>
    Кожен медіум шукає одну карту. Надсилайте сни, що натякають на неї кольором, формою, предметом чи настроєм.
    🤫 Мовчіть: ні слів, ні емодзі, ні реакцій.
briefing-psychic =
    🔮 <b>Ви медіум: { $seats }</b>{ $count ->
        [1] {""}
       *[other] {" "}(ви граєте за обидва кольори)
    }
    Привид надішле вам сни. Натисніть номер карти, яку вони нагадують.
    Знайдіть підозрюваного, потім місце, потім знаряддя. Радьтеся: перемога спільна.

## The table

clock = 🕰 <b>Година { $hour } із { $hours }</b>
ghost-and-crows = 👻 { $ghost } · { $crows ->
    [one] { $crows } крук
    [few] { $crows } круки
   *[many] { $crows } круків
}
supplies = 👁 { $clairvoyance } · 👍{ $agrees } 👎{ $doubts }
ghost-is-choosing = { $phase ->
    [culprit] 👻 Привид ({ $ghost }) потай обирає злочинця і три фінальні карти.
   *[visions] 👻 Привид ({ $ghost }) потай обирає видіння.
}
waiting-for = Чекаємо: { $players }.
deadline = Термін: { $time }
paused = ⏸ Годинник на паузі.
asleep = 💤 Гра спить.

## An hour

vision = <b>Година { $hour }: видіння отримує</b> { $seat }
vision-ask = { $count ->
    [1] На { $kind ->
        [character] якого підозрюваного
        [location] яке місце
       *[object] яке знаряддя
    } вказує цей сон? Натисніть номер.
   *[other] Усі ці сни вказують на { $kind ->
        [character] одного підозрюваного
        [location] одне місце
       *[object] одне знаряддя
    }. Натисніть номер.
}
vision-empty = Цієї години у привида не лишилося карт.
hourglass-turned = ⏳ <b>Година { $hour }: час угадувати</b>
hourglass-warning = ⌛ <b>Година { $hour }: час спливає</b>
hourglass-last-call = 🔔 <b>Година { $hour }: останній шанс</b>
hourglass-over = ⌛ Година { $hour }
hourglass-ask = { $small ->
    [true] Натисніть номер під кожним своїм видінням, потім <b>Готово</b>.
   *[false] Натисніть номер під своїм видінням. Ставте 👍 або 👎 на чужі версії: влучні ставки допоможуть у фіналі. Потім натисніть <b>Готово</b>.
}
last-call-ask = Час вийшов. Натисніть номер під своїм видінням, інакше за вас обере бот.
guess = { $seat } → { $card }
guess-missing = { $seat } → …
you-point = { $two ->
    [true] { $seat }, версія: { $number }, { $name }.
   *[false] Ваша версія: { $number }, { $name }.
}
you-agree = { $seat }: ви згодні. Лишилося 👍: { $left }.
you-doubt = { $seat }: ви сумніваєтеся. Лишилося 👎: { $left }.
you-withdraw = { $seat }: ваш жетон знято.
you-are-ready = Ви готові.
token-returned = { $seat } змінює версію, тож ваш жетон повернувся. Якщо хочете, поставте його знову й натисніть «Готово».
answers = <b>Година { $hour }: відповіді</b>
answer = { $right ->
    [true] ✅ { $seat }: { $card }{ $done ->
        [true] . Усі три знайдено!
       *[false] {""}
    }
   *[false] ❌ { $seat }: не { $card }
}
answer-missing = ➖ { $seat }: немає версії
alt-answer = { $seat }: { $right ->
    [true] правильно.
   *[false] неправильно.
}
tokens-paid = 👁 Ясновидіння за влучні ставки: { $gains }
tokens-unpaid = 👁 Жодна ставка не зіграла.
finished-early = 👁 Ясновидіння за достроковий фініш: { $gains }
tokens-return = Усі витрачені жетони повернулися.
clock-strikes = 🕰 Настає <b>година { $hour } із { $hours }</b>.
all-found = 🎉 <b>Усі карти знайдено. Попереду фінал!</b>
doomed = Годин лишилося замало, щоб знайти всі карти: перемогти вже не вдасться. Дограйте заради цікавості або завершіть гру й подивіться відповіді.

## The ghost

selected = Обрано: { $places }
selected-none = Нічого не обрано.
vision-sent = { $seat } отримує { $count ->
    [one] { $count } карту
    [few] { $count } карти
   *[many] { $count } карт
}.
confirm-crow = Крук забере { $count ->
    [one] { $count } карту
    [few] { $count } карти
   *[many] { $count } карт
}, і ви візьмете нові. { $crows ->
    [1] Це ваш останній крук.
    [one] У вас { $crows } крук.
    [few] У вас { $crows } круки.
   *[many] У вас { $crows } круків.
}
confirm-below = Підтвердьте в новому повідомленні.
crow-sent = Крук полетів. Ось ваші нові карти.
crow-flew = 🐦 Злітає крук: у привида нові карти. { $crows ->
    [0] Круків більше немає.
    [one] Лишився { $crows } крук.
    [few] Лишилося { $crows } круки.
   *[many] Лишилося { $crows } круків.
}
culprit-chosen = Злочинець: { $group }
culprit-sent = Фінальні карти надіслано. Медіуми голосують.

## The finale

finale = 🗳 <b>Хто злочинець?</b>
finale-secret = Три карти привида вказують на одну групу: її підозрюваного, місце та знаряддя. Подивіться свої в особистому чаті, нікому про них не кажіть і натисніть номер. Голосування таємне.
finale-mine = { $count ->
    [1] Ясновидіння відкриває вам одну з трьох фінальних карт.
    [2] Ясновидіння відкриває вам дві з трьох фінальних карт.
   *[other] Ясновидіння відкриває вам усі три фінальні карти.
} Кожна натякає на підозрюваного, місце чи знаряддя однієї групи. Натисніть її номер і не обговорюйте свої карти.
finale-open = Три карти натякають на одну групу: її підозрюваного, місце та знаряддя, у довільному порядку. { $players ->
    [2] Натисніть її номер.
   *[other] Обговоріть і натисніть її номер. Якщо не домовитеся, хай кожен натисне <b>Готово</b>.
}
have-voted = Проголосували: { $players }.
vote = { $player } → { $group }
you-vote = Ваш голос: { $group }.{ $open ->
    [true] {" "}Його можна змінити, доки не проголосують усі.
   *[false] {""}
}
ending = { $result ->
    [won] 🌅 <b>Перемога! Привид знайшов спокій</b>
    [lost] 🌑 <b>Таємниця лишилася нерозкритою</b>
   *[ended] 🕯 <b>Сеанс завершено</b>
}
tie-break = Голоси розділилися, вирішує { $seat }: { $rule ->
    [clairvoyance] найбільше ясновидіння.
    [hour] карти знайдено найраніше.
   *[seat] за порядком місць за столом.
}
verdict = Ваш вердикт: { $group }
nobody-voted = Ніхто не проголосував.
out-of-time = Сьома година минула, а знайдено не всі карти.
culprit = Злочинець: <b>{ $character }</b> · { $location } · { $object } (група: { $group })

## Hints in a solo game

tip = 💡 { $tip }
tip-vision = Шукайте спільний колір, предмет чи настрій.
tip-tokens = Видіння ботів — вище в чаті. Ставок небагато, вони повернуться в 4-ту годину. Влучні ставки й ранній фініш дають ясновидіння 👁: з 5 ви побачите дві з трьох фінальних карт привида, а з 7 — усі.
tip-answers = Хто вгадав, переходить до наступної карти. Хто схибив, зберігає видіння й отримує ще одне.
tip-ghost = Добрий натяк пасує потрібній карті й жодній іншій. Один чіткий кращий за три туманні. Крук замінить невдалі карти.
tip-culprit = Медіум може побачити лише одну з трьох карт, тож важлива кожна.
tip-vote = Боти не голосують, тож вирішуєте ви. Пояснювати кожну карту не треба: яка група пасує найкраще?

## Steering and absence

done = Готово.
paused-by = ⏸ { $player } ставить годинник на паузу. Залишок часу збережено.
resumed-by = ▶️ { $player } знову запускає годинник.
extended-by = ⏳ { $player } додає { $duration }.
skipped-by = ⏭ { $player } вирішує більше не чекати: { $whom }. { $voting ->
    [true] Голосування триває без цього голосу.
   *[false] Хід зробить бот.
}
ended-by = { $player } завершує гру.
confirm-end = Завершити гру для всіх і показати відповіді?
motion = { $player } пропонує { $verb ->
    [pause] зробити паузу
    [resume] продовжити
    [extend] додати час
    [skip] не чекати того, хто спізнюється
   *[end] завершити гру
}. Потрібна згода ведучого або ще { $missing ->
    [one] { $missing } гравця.
    [few] { $missing } гравців.
   *[many] { $missing } гравців.
}
motion-counted = Враховано. Потрібна згода ведучого або ще { $missing ->
    [one] { $missing } гравця.
    [few] { $missing } гравців.
   *[many] { $missing } гравців.
}
more = Що ви хочете зробити?
nudge = { $phase ->
    [vote] 🗳 { $players }, усі чекають на ваш голос.
   *[visions] 👻 { $players }, усі чекають на ваші карти. Ваша ширма — в особистому чаті зі мною.
}
reminder = ⏰ <b>Ваш хід у Містеріумі</b>
reminder-over = ⏰ Це нагадування застаріло.
moved-for = { $phase ->
    [vote] Час вийшов, голосування закрито. Не дочекалися: { $players }.
   *[other] Час вийшов, хід зробить бот. Не дочекалися: { $players }.
}
left-the-game = 🤖 { $player } виходить із гри. Місце займає бот, доки не повернеться гравець або не сяде глядач.
psychic-replaced = 🤖 { $player } пропускає другу годину. Місце займає бот, доки не повернеться гравець або не сяде глядач.
ghost-replaced = 🤖 Привид не відповідає. За нього грає бот, доки не повернеться { $player }.
new-host = Тепер гру веде { $player }.
sat-down = { $ghost ->
    [true] 👻 { $player } стає привидом.
   *[false] 🔮 { $player } займає місце бота.
}
fell-asleep = 💤 Ніхто не грає, тож гра заснула. Будь-хто з гравців може розбудити її протягом 30 днів.
closing-soon = 💤 Гра стоїть уже кілька тижнів. Якщо її не розбудити, вона закриється: { $time }
closed-idle = { $begun ->
    [true] Гра простояла 30 днів і закрилася.
   *[false] Гру так і не почали, набір закрито. `new` відкриє новий.
}
cannot-reach = ⚠️ { $player }, я не можу написати вам особисто. Відкрийте чат зі мною, щоб побачити свої карти.
cut-off = ⚠️ Я не можу писати в «{ $chat }».
cut-off-private = ⚠️ Не можу надіслати особисте повідомлення: { $player }.
cause-removed = Мене більше немає в цьому чаті. Додайте мене знову.
cause-muted = Мені заборонено там писати. Адміністратор може це дозволити.
cause-no-photos = У групі мені не можна надсилати фото, а це гра в картинки. Адміністратор може дозволити фото в налаштуваннях групи або зробити мене адміністратором.
cause-topic-closed = Цю гілку закрито. Адміністратор може відкрити її знову.
cause-topic-gone = Схоже, цю гілку видалено. Якщо так, для нової гри потрібна інша гілка.
cause-chat-gone = Цей чат видалено, тож для нової гри потрібен інший.
cause-archived = Цей канал в архіві. Поверніть його з архіву й запросіть мене знову.
cause-restricted = Це заборонено налаштуванням робочого простору або застосунку ({ $said }). Адміністратор може його змінити.
cause-quota = У робочому просторі вичерпано ліміт повідомлень. З цим допоможе адміністратор.
cause-unknown = Моє повідомлення раз у раз відхиляють із такими словами: «{ $said }». Власник бота може знати більше.
cause-failing = Надсилання раз у раз не вдається ({ $said }). Я пробую далі.
cause-our-fault = Через мою помилку не вдалося підготувати повідомлення. Власник бота знайде її в журналі.
cut-off-then-resume = ⏸ Гра на паузі. Коли я зможу писати, натисніть <b>Продовжити</b>, і я надішлю пропущене.
cut-off-then-resume-event = ⏸ Усі столи на паузі. Коли я зможу писати, напишіть у каналі `event resume`.
cut-off-then-status = Коли я зможу писати, напишіть там `status`, щоб побачити пропущене.
cut-off-lost-ending = Фінал одного зі столів не вдалося показати в його гілці.
message-left-out = ⚠️ Вибачте, одне з моїх повідомлень не вдалося надіслати сюди. `status` і `recap` покажуть, як іде гра.
time-given-back = 🔌 Мене не було { $duration }, цей час додано на годинник. Якщо натискання лишилося без відповіді, повторіть його.
apology = Вибачте, у мене збій, і це не спрацювало. З грою все гаразд.
apology-paused = ⚠️ Вибачте, у мене збій, тож годинник на паузі. `resume` запустить його знову.
too-fast = Забагато команд одразу. Зачекайте кілька секунд.
not-allowed = Це закритий бот, у цьому чаті він не грає.
anonymous = Я не бачу, хто пише як анонімний адмін. Будь ласка, натискайте кнопки.

## Showing

shown = Ось, будь ласка.
sent-privately = Надіслано вам в особистий чат.
describe-seat = { $seat } шукає { $kind ->
    [character] підозрюваного
    [location] місце
   *[object] знаряддя
} серед карт { $numbers }.
describe-vision = { $new ->
    [true] Нове видіння.
   *[false] Попереднє видіння.
} { $card }
recap = { $hours ->
    [0] <b>Від вашого останнього ходу не скінчилася жодна година.</b>
    [one] <b>Від вашого останнього ходу минула { $hours } ігрова година.</b>
    [few] <b>Від вашого останнього ходу минуло { $hours } ігрові години.</b>
   *[many] <b>Від вашого останнього ходу минуло { $hours } ігрових годин.</b>
}
games = { $count ->
    [0] У вас немає ігор. Напишіть `new` у групі або `solo` тут.
   *[other] <b>Ваші ігри</b>
}
games-entry = { $mine ->
    [true] 🔔 { $chat }: <b>ваш хід</b>
   *[false] • { $chat }: { $hour ->
        [0] триває набір
       *[other] година { $hour } із { $hours }
    }
}
which-game = Для якої це гри?
confirm-forgetme = Я назавжди зітру ваше ім’я, ідентифікатори, налаштування і статистику. У поточних іграх ваше місце займе бот.
forgotten = Ваші дані стерто. Якщо напишете знову, познайомимося наново.

## Settings

settings-chat = { $lobby ->
    [true] ⚙️ <b>Налаштування цієї та наступних ігор</b>
   *[false] ⚙️ <b>Налаштування наступної гри</b>
}
settings-chat-help =
    Що складніша гра, то більше карт на вибір. За правилами з коробки часу більше, а круки інші.
    Часовий пояс: { $zone }. Можна також написати `settings hourglass 90s` або `settings zone Madrid`.
settings-mine =
    ⚙️ <b>Ваші налаштування</b>
    В іграх по днях я не пишу вам у тихі години.
    Часовий пояс: { $zone }. Можна також написати `settings zone Madrid` або `settings quiet 23-7`.
weekends-on = Грати у вихідні
weekends-off = Пауза у вихідні
reminders-on = Нагадувати
reminders-off = Не нагадувати
quiet-hours = 🌙 { $hours }
quiet-off = Без тихих годин

## Help

help-start = { $private ->
    [true] Навчіться за п’ять хвилин із `solo` або напишіть `new` у спільному чаті, де є я.
   *[false] Напишіть `new`, щоб відкрити гру на 2–7 гравців.
}
help-commands =
    Усе робиться кнопками, але будь-який хід можна й написати.
    <b>Початок:</b> `new easy relaxed`, `join`, `ghost`, `addbot`, `leave`, `begin`, `again`, `event`
    <b>Медіуми:</b> `guess 3`, `agree red`, `doubt red`, `withdraw red`, `ready`, `vote 2`
    <b>Привид:</b> `vision red 1 4`, `crow`, `culprit 2 1 4 6`
    <b>Подивитися:</b> `status`, `hand`, `card place 3`, `describe`, `recap`, `rules`
    <b>Керування:</b> `pause`, `resume`, `extend`, `skip red`, `end`
    <b>Ви:</b> `settings`, `games`, `stats`, `forgetme`
rules =
    🕯 <b>Як грати</b>

    Ви перемагаєте або програєте разом. <b>Привид</b> знає підозрюваного, місце та знаряддя кожного медіума, але говорить лише картинками.

    <b>Щогодини</b> (їх 7)
    1. Привид дає кожному медіумові видіння: одну чи кілька карт-снів.
    2. Медіуми радяться, і кожен обирає карту, на яку натякає видіння. Поки є час, можна передумати.
    3. Якщо вас четверо чи більше, ставте 👍 або 👎 на чужі версії. Влучна ставка дає 1 очко ясновидіння. Витрачені жетони повернуться на 4-й годині.
    4. Вгадали — переходите до наступної карти. Ні — зберігаєте видіння й отримуєте ще одне. Ранній фініш теж дає ясновидіння.

    Привид може випустити крука й замінити невдалі карти, але лише кілька разів за гру.

    <b>Фінал</b>
    Якщо за 7 годин усі знайшли по три карти, карти кожного медіума утворюють групу. Привид обирає, у якій із них злочинець, і дає три останні карти: для підозрюваного, місця та знаряддя.
    Скільки ви побачите, вирішує ясновидіння: дві від 5 очок і три від 7 (ушістьох і всімох — від 7 і 10). Голосуйте таємно. Вердикт виносить більшість, а за нічиєї — той, у кого найбільше ясновидіння.

    Удвох і втрьох кожен медіум грає за два кольори, жетонів немає, а фінал відкритий.

## What can be done now

next-join = Натисніть «Грати».
next-begin = Коли всі зберуться, натисніть «Почати».
next-watch = Можна дивитися або зайняти місце бота: `join`.
next-return = `join` поверне вам місце.
next-give = Оберіть і надішліть карти; їх покаже `hand`.
next-ghost-waits = Зараз хід медіумів.
next-guess = Натисніть номер під своїм останнім видінням.
next-ready = Коли закінчите, натисніть «Готово».
next-vote = Голосуйте номером групи; ваші карти покаже `hand`.
next-wait-ghost = Привид обирає карти.
next-wait-others = Зачекайте на інших.
next-wait-votes = Ваш голос враховано.

## Refusals

refused-no-game = { $private ->
    [true] У вас немає ігор. Спробуйте `solo` або напишіть `new` у групі.
   *[false] Тут немає гри. `new` відкриє нову.
}
refused-game-open = { $begun ->
    [true] Тут уже триває гра. `status` покаже її, `end` завершить.
   *[false] Тут уже триває набір. `join` — зайняти місце, `status` — подивитися.
}
refused-game-over = Ця кнопка від завершеної гри.
refused-old-button = Ця кнопка від попереднього кроку.
refused-groups-only = Напишіть `new` у спільному чаті, де є я, або грайте тут: `solo`.
refused-private-only = Одиночна гра — в особистому чаті зі мною. Тут напишіть `new` і додайте бота.
refused-nothing-to-repeat = Повторювати ще нічого. `new` відкриє гру.
refused-not-begun = Гра ще не почалася.
refused-begun = Гра вже почалася.
refused-not-playing = Ви не берете участі в цій грі.
refused-away = На вашому місці грає бот.
refused-no-briefing = Зараз годинник не може чекати, поки ви читаєте.
refused-table-full = Стіл повний: гравців не більше ніж { $most }.
refused-no-bots = Ботів у грі немає.
refused-too-few = Потрібно хоча б двоє. Дочекайтеся друзів або додайте бота.
refused-unreachable = { $players }: я ще не можу написати особисто. Треба відкрити чат зі мною й натиснути «Старт».
refused-open-private = На це я відповідаю особисто. Відкрийте чат зі мною й натисніть «Старт».
refused-no-free-seat = Вільних місць зараз немає.
refused-psychic-as-ghost = Медіум не може стати привидом у цій самій грі.
refused-ghost-as-psychic = Ви бачили ширму привида, тож не можете бути медіумом у цій грі.
refused-too-many-games = Ліміт нових ігор на годину для чату: { $most }. Спробуйте пізніше.
refused-too-many-tables = У вас уже найбільша кількість ігор: { $most }. Спершу вийдіть з однієї.
refused-ghost-only = Це може лише привид.
refused-psychics-only = Це може лише медіум.
refused-not-now = { $phase ->
    [visions] Не зараз: привид роздає видіння.
    [hourglass] Не зараз: видіння роздано, медіуми вгадують.
    [last-call] Не зараз: час вийшов, приймаються лише версії, яких бракує.
    [culprit] Не зараз: привид обирає злочинця.
    [vote] Не зараз: медіуми голосують.
   *[over] Гру завершено.
}
refused-empty-seat = { $seat } у цій грі участі не бере.
refused-seat-finished = { $seat }: усі три карти вже знайдено.
refused-vision-given = { $seat }: видіння цієї години вже видано.
refused-no-cards = Спершу оберіть хоча б одну карту.
refused-card-twice = Карту можна зіграти лише раз.
refused-not-in-hand = У вас немає карти { $number }.
refused-empty-hand = У вас немає карт.
refused-no-crows = Круків більше немає.
refused-no-crow-this-hour = Крук цієї години вже полетів.
refused-crow-takes-all = За цими правилами крук забирає всі карти: напишіть просто `crow`.
refused-not-your-seat = Ці номери натискає { $seat }.
refused-no-vision-yet = { $seat }: видіння цієї години ще немає.
refused-locked = Час вийшов, вашу версію вже не змінити.
refused-no-such-number = Карти { $number } немає: оберіть від 1 до { $most }.
refused-taken = Карту { $number } уже знайдено.
refused-ruled-out = Карту { $number } ви вже пробували, це не вона.
refused-guess-first = Спершу оберіть свою версію.
refused-no-tokens-here = Удвох і втрьох грають без жетонів.
refused-own-guess = На свою версію ставити не можна.
refused-no-guess-there = { $seat }: версії ще немає.
refused-guess-changed = { $seat }: тепер версія — { $card }. Жетон не поставлено.
refused-no-agree-tokens = У вас не лишилося 👍.
refused-no-doubt-tokens = У вас не лишилося 👎.
refused-no-token-there = { $seat }: вашого жетона тут немає.
refused-three-cards = Оберіть рівно три карти.
refused-no-culprit = Спершу оберіть групу злочинця.
refused-just-vote = У таємному голосуванні «Готово» не потрібне.
refused-vote-first = Спершу проголосуйте.
refused-secret = Тсс, це бачать інші! Натискайте кнопки або напишіть мені особисто.
refused-which-game-short = У вас кілька ігор. Напишіть це номерами, і я спитаю, для якої.
refused-not-yours-to-steer = Це можуть лише гравці та адміни чату.
refused-already-paused = Годинник уже на паузі.
refused-not-paused = Годинник не на паузі.
refused-nothing-to-extend = Зараз час не йде.
refused-not-awaited = { $player } нікого не затримує.
refused-forgetme-typed = Це назавжди зітре ваше ім’я, налаштування і статистику. Якщо згодні, напишіть `forgetme yes`.

## A platform's menu of commands

menu-about = Гра про сни й дедукцію для 2–7 друзів. Додайте мене до групи або зіграйте тут із ботами.
menu-new = Відкрити гру в цьому чаті
menu-solo = Зіграти з ботами
menu-status = Показати стіл
menu-hand = Показати ваші карти чи видіння
menu-recap = Дізнатися, що ви пропустили
menu-pause = Зупинити годинник
menu-resume = Знову запустити годинник
menu-settings = Змінити складність, темп або мову
menu-end = Завершити гру
menu-games = Список ваших ігор
menu-stats = Ваша статистика
menu-rules = Як грати
menu-help = Усі команди
