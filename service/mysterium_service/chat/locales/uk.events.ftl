# Team events in Ukrainian, model-translated from en.events.ftl.

event-title = 🕯 <b>Містеріум: командний турнір</b>
event-plan =
    Початок: { $time }
    { $length } · { $difficulty } · організовує { $organiser }
event-how = { $slow ->
    [true] За столом приблизно п’ятеро. Гра йде в особистих повідомленнях і забирає кілька хвилин на день. Кожен крок пояснюється під час гри.
   *[false] За столом приблизно п’ятеро. Кожен крок пояснюється під час гри.
}
event-signed-up = { $count ->
    [0] Ще ніхто не записався.
   *[other] <b>Записалися: { $count }</b>{ $here ->
        [0] {""}
       *[other] {" "}· ✓ на місці: { $here }
    }
}
event-opened = Запис відкрито: { $time } · { $length } · { $difficulty }. Щоб теж зіграти, натисніть «Записатися».
event-moved = 🕰 Початок перенесено: { $time }
event-did-join = Вас записано. На початку я покличу вас до столу.
event-did-ghost = Вас записано, і ви перші в черзі на роль привида. Якщо надійде нагадування, дайте відповідь, щоб зберегти чергу.
event-did-here = Ви у списку. Я покличу вас до столу на початку: { $time }
event-did-leave = { $begun ->
    [true] Ви не чекаєте на місце. Якщо воно у вас є, `leave` його звільнить.
   *[false] Ваш запис скасовано.
}
event-reminder =
    🕯 <b>Містеріум, { $chat }</b>. Початок: { $time }
    Зіграєте? Підтвердьте, і ваш стіл зможе на вас розраховувати.
event-took-seat = Ваше місце за столом { $number }. Зараз надішлю, як туди потрапити.
event-seated = Ви за столом { $number }. Грайте в його гілці.
event-waiting = { $time ->
    [true] Ви у списку. Я покличу вас на місце, що звільниться, або за новий стіл. А поки стежте за гілкою будь-якого столу.
   *[false] Для нового столу вже пізно, але я покличу вас, якщо звільниться місце. А поки стежте за гілкою будь-якого столу.
}
event-removed = { $player } прибирає вас зі списку учасників турніру.
event-passed-on = Тепер організовує { $player }.
event-screen = 📺 Покажіть цю сторінку під час дзвінка. Вона стежить за всіма столами, не видає таємниць, а наприкінці показує п’єдестал. Імена гравців побачить кожен, хто має посилання.
event-guest-link = 🎟 Надішліть це посилання гостям. Вони грають у браузері, без облікового запису. Записатися за ним може будь-хто; `event invite off` його вимикає.
event-empty = Ніхто не записався, тож турнір скасовано.
event-missed = На початку мене не було на зв’язку, тож турнір скасовано. Запланувати новий: `event`.
event-confirm-start = Почати зараз? За планом початок: { $time }. Це бачите лише ви.
event-over = Турнір завершено.
event-table-again = <b>Стіл { $number }</b>: { $players }. У цій гілці починається нова гра.
event-games = · найкраща з { $count } ігор
event-called-off = Турнір скасовано.
event-confirm-end = Завершити турнір для всіх? Це бачите лише ви.
event-confirm-call-off = Скасувати турнір? Це бачите лише ви.
event-confirm-skip = Пропустити цю дату? Серія триватиме. Це бачите лише ви.
event-confirm-stop = Зупинити серію і завершити сезон? Це бачите лише ви.
event-begun = 🕯 <b>Турнір почався.</b> { $slow ->
    [true] Кожен стіл має нижче свою гілку. Коли хід буде ваш, я напишу вам особисто.
   *[false] Столи по черзі відкриються нижче. Грайте і спілкуйтеся в гілці свого столу.
}
event-ends = Кінець: { $time }
event-paused = ⏸ Усі столи на паузі.
event-table-heading = <b>Стіл { $number }</b>: { $players }. Відкрийте цю гілку, щоб грати.
event-your-table = 🕯 <b>Ви за столом { $number }</b> · { $chat }.
event-psychic-replaced = 🤖 { $player } не ходить, і місце займає бот. Його можна повернути собі або віддати тому, хто спізнився.
event-ghost-replaced = 🤖 Привидом буде бот, доки роль не візьме { $player } або хтось із тих, хто спізнився.
event-seat-lost = { $ghost ->
    [true] 🤖 Ваш стіл ({ $chat }) не дочекався ваших карт, і привидом поки що буде бот.
   *[false] 🤖 Ваш стіл ({ $chat }) не дочекався вашого здогаду, і за вас поки що грає бот.
}
event-fell-asleep = 💤 Тут ніхто не грає, тож стіл чекає, доки хтось займе місце.
event-play-again = Є час зіграти ще, з наступним привидом. У залік іде найкраща гра столу. { $slow ->
    [true] Коли дограють усі столи, підсумки будуть за день.
   *[false] Коли дограють усі столи, підсумки будуть за три хвилини.
}
event-scoreboard = 📋 <b>Табло{ $slow ->
    [true] , день { $day }
   *[false] {""}
}</b>
event-final = 📋 <b>Підсумкове табло</b>
event-best = ↳ поки найкраща: { $game }
event-idle = Усі столи дограли. Незабаром підсумки, якщо ніхто не зіграє ще.
event-tables = <b>Столи зараз.</b> Натисніть на стіл, щоб керувати ним.
event-latecomers = Чекають на місце: { $players }
event-bots = { $count ->
    [one] Грає { $count } бот.
    [few] Грають { $count } боти.
   *[many] Грають { $count } ботів.
}
event-more = <b>Стіл { $number }</b> · година { $hour }
event-table-waiting = Стіл { $number } · ось-ось почне
event-table-on = Стіл { $number } · година { $hour } · карт: { $found } із { $cards }
event-table-finale = Стіл { $number } · у фіналі · карт: { $found } із { $cards }
event-table-won = Стіл { $number } · розкрито, година { $hour } · карт: { $found } із { $cards }
event-table-over = Стіл { $number } · не розкрито, година { $hour } · карт: { $found } із { $cards }
event-results = 🏆 <b>Підсумки</b>
event-table-deserted = Стіл { $number } · ніхто не грав
honour-ghost = 👻 <b>Найзрозуміліший привид:</b> { $players }, зрозуміли видінь: { $hits } із { $tries }
honour-psychic = 🔮 <b>Найпроникливіший медіум:</b> { $players }, влучних здогадів: { $hits } із { $tries }
honour-bets = 👁 <b>Найкращі ставки:</b> { $players }, влучних: { $hits } із { $tries }
event-thanks = Головне — перемога, далі частка знайдених карт, далі менша кількість годин. Дякую за гру!
event-tables-pause = ⏸ Організатор ставить усі столи на паузу.
event-tables-resume = ▶️ Організатор знову запускає годинники.
event-tables-extend = ⏳ { $slow ->
    [true] Організатор додає день.
   *[false] Організатор додає п’ять хвилин.
}
event-tables-stop = 🔔 Турнір завершено. Ось ваші відповіді.

series-rhythm = 🔁 { $every ->
    [weekly] Щотижня: { $weekday }
    [fortnightly] Раз на два тижні: { $weekday }
   *[monthly] Щомісяця: { $weekday }, { $week ->
        [1] з 1-го по 7-ме
        [2] з 8-го по 14-те
        [3] з 15-го по 21-ше
        [4] з 22-го по 28-ме
       *[other] в останні сім днів
    }
}, { $time } ({ $zone })
series-next = Наступна зустріч: { $time }. { $open ->
    [true] Запис відкрито.
   *[false] Запис відкриється за три дні.
}
series-about = Організовує { $organiser }. `event handover @Kim` передає серію, а `event season new` починає новий сезон.
series-skipped = ⏭ { $date } пропускаємо.
series-kept = { $date } знову граємо.
series-missed = { $date } довелося пропустити: тут тривав інший турнір або мене не було на зв’язку.
series-nobody = { $chances ->
    [one] Цього разу ніхто не грав. Ще { $chances } порожня зустріч, і серія зупиниться.
    [few] Цього разу ніхто не грав. Ще { $chances } порожні зустрічі поспіль, і серія зупиниться.
   *[many] Цього разу ніхто не грав. Ще { $chances } порожніх зустрічей поспіль, і серія зупиниться.
}
series-stopped = { $empty ->
    [true] Тричі поспіль ніхто не грав, тож серію зупинено. Нову почне `event weekly friday 16:00`.
   *[false] Серію зупинено.
}
season-title = 🏅 <b>Сезон { $number }{ $over ->
    [true] : підсумки
   *[false] {""}
}</b> · { $dates ->
    [one] { $dates } зустріч
    [few] { $dates } зустрічі
   *[many] { $dates } зустрічей
}
season-row = { $mark } { $player } · { $points }
season-more = …і ще { $count }. `event season` покаже перші 50.
season-points = Участь: 1 бал. Медаль столу: 🥇 +3, 🥈 +2, 🥉 +1. Звання, як-от найзрозумілішого привида: +1.
season-empty = У сезоні { $number } ще не було зустрічей.

button-sign-up = Записатися
button-offer-ghost = Записатися привидом
button-start-now = Почати зараз
button-call-off = Скасувати
button-find-seat = Знайти мені місце
button-pause-all = Пауза для всіх
button-resume-all = Продовжити всім
button-extend-all = Додати 5 хвилин
button-add-day = Додати день
button-end-all = Завершити турнір
button-here = Я тут
button-cannot-come = Не зможу
button-tables = Столи…
button-table = Стіл { $number }
button-to-table = До столу { $number }
button-screen = Екран для показу
button-guests = Запросити гостей
button-series = Серія…
button-season = Таблиця сезону
button-skip-this = Пропустити цю дату
button-skip-date = Пропустити { $date }
button-keep-date = Грати { $date }
button-stop-series = Зупинити серію
button-sure-event-start = Так, почати зараз
button-sure-event-end = Так, завершити
button-sure-event-call-off = Так, скасувати
button-sure-event-skip = Так, пропустити
button-sure-event-stop = Так, зупинити
refused-event-needs-threads = Для турніру потрібен канал із гілками, як у Slack.
refused-event-open = У цьому каналі вже є турнір, кнопки — в його повідомленні. Організатор може завершити його: `event end`.
refused-event-over = Цей турнір завершено.
refused-event-begun = Турнір уже почався.
refused-event-not-begun = Турнір ще не почався.
refused-event-organiser = Це може лише організатор ({ $organiser }) або адмін.
refused-event-full = Місць немає: учасників не більше ніж { $most }.
refused-event-not-organiser = Це може лише організатор турніру або адмін.
refused-event-just-seated = Вам щойно знайшовся стіл. Будь ласка, напишіть це ще раз.
refused-event-none = У цьому каналі немає турніру. Запланувати: `event`.
refused-event-in-channel = Напишіть це в каналі турніру.
refused-event-no-site = Екранові для показу потрібна публічна адреса, а цей бот її не має.
refused-event-which-table = { $count ->
    [0] Столи збираються в момент початку.
   *[other] Вкажіть уже відкритий стіл, від 1 до { $count }, наприклад `event table 1`.
}
refused-event-table-words = Не розумію «{ $words }». Після номера можна додати status, pause, resume, extend, skip, remove або end.
refused-event-other-table = Ви граєте за столом { $number }. `leave` звільнить те місце.
refused-event-not-removable = Цієї людини немає у списку. Того, хто за столом, прибирають так: `event table 1 remove Kim`.
refused-event-heir = Гість не може бути організатором.
refused-event-playing-again = За цим столом уже інша гра. Щоб зіграти, натисніть «Знайти мені місце».
refused-event-is-paused = Турнір на паузі. Спробуйте, коли він продовжиться.
refused-event-no-time = На ще одну гру не вистачить часу.
refused-series-open = У цьому каналі вже є серія. Зупинити: `event stop`.
refused-series-none = У цьому каналі немає серії. `event weekly friday 16:00` почне її, а `event end` завершить разовий турнір.
refused-series-date = «{ $words }» немає серед найближчих дат серії. Напишіть дату так: { $next }.
refused-series-no-date = { $skipping ->
    [true] Усі найближчі дати вже пропускаються.
   *[false] Попереду немає дат, які пропускаються.
}
refused-series-length = «{ $words }» зачепить наступну дату. Можна не довше за { $days } дн.
refused-series-overlap = Це зачепить наступну дату, { $next }. Пропустити нинішню: `event skip`.
refused-season-new = У цьому сезоні ще не було зустрічей.
refused-event-start = Початок має бути в найближчі 30 днів, наприклад `event 14:30` або `event in 10m`.
refused-event-start-range = «{ $words }» не підходить. Початок має бути в найближчі 30 днів, наприклад `event 14:30` або `event in 10m`.
refused-event-length = «{ $words }» не підходить. Турнір триває від { $least } до { $most } хв або від { $fewest } до { $days } дн.
refused-event-words = Не розумію «{ $words }». Спробуйте `event 14:30 45m easy` або `event weekly friday 16:00`.
refused-event-start-words = Не розумію «{ $words }». `event start` починає одразу, а `event start 14:30` переносить початок.
refused-event-time = «{ $words }» — о котрій? Додайте час, наприклад 14:30.
refused-event-no-free-seat = За цим столом місць немає. Натисніть у каналі «Знайти мені місце», і я підшукаю інше.
