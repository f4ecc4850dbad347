# Team events in Ukrainian, model-translated from en.events.ftl.

event-title = 🕯 <b>Містеріум: командний турнір</b>
event-plan =
    Початок: { $time }
    { $length } · { $difficulty } · організовує { $organiser }
    За столом приблизно п’ятеро, правила опануєте під час гри.
event-signed-up = { $count ->
    [0] Ще ніхто не записався.
   *[other] <b>Записалися: { $count }</b>
}
event-opened = Запис відкрито: { $time } · { $length } · { $difficulty }. Щоб теж зіграти, натисніть «Записатися».
event-moved = 🕰 Початок перенесено: { $time }
event-did-join = Вас записано. На початку я покличу вас до столу.
event-did-ghost = Вас записано, і ви перші в черзі на роль привида.
event-did-leave = Ваш запис скасовано.
event-took-seat = Ваше місце за столом { $number }. Відкрийте його гілку, щоб грати.
event-empty = Ніхто не записався, тож турнір скасовано.
event-called-off = Турнір скасовано.
event-confirm-end = Завершити турнір для всіх?
event-begun = 🕯 <b>Турнір почався.</b> { $tables ->
    [1] Ваш стіл відкриється нижче. Грайте і спілкуйтеся в його гілці.
    [one] Нижче по черзі відкриється { $tables } стіл. Грайте і спілкуйтеся в гілці свого.
    [few] Нижче по черзі відкриються { $tables } столи. Грайте і спілкуйтеся в гілці свого.
   *[many] Нижче по черзі відкриються { $tables } столів. Грайте і спілкуйтеся в гілці свого.
}
event-ends = Кінець: { $time }
event-paused = ⏸ Усі столи на паузі.
event-table-heading = <b>Стіл { $number }</b>: { $players }. Відкрийте цю гілку, щоб грати.
event-scoreboard = 📋 <b>Табло</b>
event-table-waiting = Стіл { $number } · ось-ось почне
event-table-on = Стіл { $number } · година { $hour } · карт: { $found } із { $cards }
event-table-finale = Стіл { $number } · у фіналі · карт: { $found } із { $cards }
event-table-won = Стіл { $number } · розкрито, година { $hour } · карт: { $found } із { $cards }
event-table-over = Стіл { $number } · не розкрито, година { $hour } · карт: { $found } із { $cards }
event-results = 🏆 <b>Підсумки</b>
event-place = { $medal } { $table } · 👻 { $ghost }
event-thanks = Головне — перемога, далі частка знайдених карт, далі менша кількість годин. Дякую за гру!
event-tables-pause = ⏸ Організатор ставить усі столи на паузу.
event-tables-resume = ▶️ Організатор знову запускає годинники.
event-tables-extend = ⏳ Організатор додає п’ять хвилин.
event-tables-stop = 🔔 Турнір завершено. Ось ваші відповіді.

button-sign-up = Записатися
button-offer-ghost = Записатися привидом
button-start-now = Почати зараз
button-call-off = Скасувати
button-find-seat = Знайти мені місце
button-pause-all = Пауза для всіх
button-resume-all = Продовжити всім
button-extend-all = Додати 5 хвилин
button-end-all = Завершити турнір

refused-event-needs-threads = Для турніру потрібен канал із гілками, як у Slack.
refused-event-open = У цьому каналі вже є турнір. Організатор може завершити його: `event end`.
refused-event-over = Цей турнір завершено.
refused-event-begun = Турнір уже почався.
refused-event-not-begun = Турнір ще не почався.
refused-event-organiser = Це може лише організатор ({ $organiser }) або адмін.
refused-event-full = Місць немає: учасників не більше ніж { $most }.
refused-event-seated = Ви за столом { $number }. Грайте в його гілці.
refused-event-no-seat = Вільних місць немає. Стежте за будь-яким столом і спробуйте знову, якщо хтось вийде.
refused-event-start = Початок має бути в найближчі 30 днів, наприклад `event 14:30` або `event in 10m`.
refused-event-start-range = «{ $words }» не підходить. Початок має бути в найближчі 30 днів, наприклад `event 14:30` або `event in 10m`.
refused-event-length = «{ $words }» не підходить. Турнір триває від { $least } до { $most } хв.
refused-event-words = Не розумію «{ $words }». Вкажіть початок, тривалість і складність, наприклад `event 14:30 45m easy`.
refused-event-start-words = Не розумію «{ $words }». `event start` починає одразу, а `event start 14:30` переносить початок.
refused-event-time = «{ $words }» — о котрій? Додайте час, наприклад 14:30.
