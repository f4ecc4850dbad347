# What a board is told in Ukrainian, model-translated from en.page.ftl.

## Answers

page-joined = Ви у грі.
page-joined-unreachable = Ви у грі.
page-lobby-shown = Гра ще не почалася.
page-sent-privately = Це бачите лише ви.
page-forgotten = Ваші дані стерто. Якщо повернетеся, познайомимося наново.
page-this-chat = Ця кімната
page-gone-until = Поки вас немає, ваші місця пильнує бот. `away off` поверне їх раніше.
page-games = { $count ->
    [0] У вас немає ігор.
   *[other] <b>Ваші ігри</b>
}
page-help-start = { $private ->
    [true] Навчіться за п’ять хвилин, натиснувши «Грати з ботами», або відкрийте на головній кімнату для друзів.
   *[false] «Нова гра» відкриє стіл на 2–7 гравців.
}

## Refusals

page-refused-no-game = { $private ->
    [true] У вас немає ігор. Кнопка «Грати з ботами» — на головній.
   *[false] Тут немає гри. Натисніть «Нова гра».
}
page-refused-game-open = { $begun ->
    [true] Тут уже триває гра. Кнопка «Завершити гру» — в меню.
   *[false] Тут уже триває набір. Натисніть «Грати», щоб зайняти місце.
}
page-refused-game-over = Цю гру завершено.
page-refused-old-button = Гра вже пішла далі, тож це не виконано.
page-refused-groups-only = Цей стіл лише для вас. Щоб грати з друзями, відкрийте кімнату на головній.
page-refused-private-only = Кнопка «Грати з ботами» — на головній. Тут можна додати бота до гри.
page-refused-nothing-to-repeat = Повторювати ще нічого.
page-refused-unreachable = { $players }: до початку гри треба відкрити цю сторінку.
page-refused-open-private = Оновіть сторінку і спробуйте ще раз.
page-refused-ghost-as-psychic = Ви були привидом і знаєте відповіді, тож не можете бути медіумом у цій грі.
page-refused-no-free-seat = Вільних місць зараз немає. Якщо у вас було місце в іншому браузері, натисніть «Я вже граю».
page-refused-too-many-games = Ліміт нових ігор на годину тут: { $most }. Спробуйте пізніше.
page-refused-not-your-seat = Це видіння для іншого місця: { $seat }.
page-refused-secret = Тсс, це бачать інші! Натискайте кнопки.
page-refused-not-yours-to-steer = Це можуть лише гравці.
page-refused-event-needs-threads = Турніри відбуваються у Slack, а не в браузері.
page-refused-decks-host-only = Карти робить ведучий.
