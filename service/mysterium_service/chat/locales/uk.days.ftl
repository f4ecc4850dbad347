## Guesses and bets

vision-guess = 👉 Здогад: { $card }
guesses = Здогади
hourglass-bets = 🎯 <b>Година { $hour }: робіть ставки</b>
bets-ask = Якщо хочете, ставте 👍 або 👎: влучні ставки допоможуть у фіналі. Потім — <b>Готово</b>.
bets-done = Ви готові, але ставити можна до кінця години.
bets-locked = Триває останній дзвінок для тих, хто не вгадував, і ставки закрито.
nothing-to-bet-on = Ставити поки немає на що. Покличу, коли буде.
button-new-guesses = 🔍 Нові здогади ({ $count })

## What a player is told in private

answer-short = { $right ->
    [true] ✅ { $emblem } { $player }: { $card }
   *[false] ❌ { $emblem } { $player }: не { $card }
}
guessed-for-you = 🤖 За вас угадував бот. Якщо це повториться, він займе ваше місце.
doomed-short = Для перемоги годин уже забракне. Грайте задля задоволення.
your-seat-lost = { $ghost ->
    [true] 🤖 Стіл ({ $chat }) не дочекався ваших карт, тож до вашого повернення привидом буде бот.
   *[false] 🤖 Ви пропустили дві години ({ $chat }), тож до вашого повернення за вас грає бот.
}
button-seat-back = Повернутися на місце
you-were-skipped = { $voting ->
    [true] ⏭ { $player } вирішує на вас не чекати, і голосування триває без вас.
   *[false] ⏭ { $player } вирішує на вас не чекати, і ваш хід зробив бот.
}
motion-over = Ця пропозиція на вас більше не чекає.

## Quiet nights

night-ask = 🌙 У грі на кілька днів я пишу, коли ваш хід. Не турбувати вас <b>{ $hours }</b>? Оберіть, де ви, або напишіть своє місто.
night-pick = 🌙 Оберіть місто з таким самим часом, як у вас, або напишіть своє.
night-set = 🌙 Не турбуватиму { $hours } ({ $city }). Змінити: `settings`.
night-off = 🔔 Писатиму будь-коли. Змінити: `settings`.
button-night-in = 🌙 Так: { $city }
button-night-elsewhere = Інше місце…
button-night-pick = 🌙 Так, обрати місто…

## Being away

menu-away = Залишити свої місця ботові на час
away-how = Бот може наглянути за вашими місцями, щоб на вас не чекали. Надовго? Можна написати `away 12h`.
button-im-back = Я знову тут
gone-until = { $count ->
    [1] За вас грає бот до: { $time }. Повернутися раніше: `away off`.
   *[other] За вас грає бот (столів: { $count }) до: { $time }. Повернутися раніше: `away off`.
}
back-again = Ваші місця знову ваші.
gone-away = 🧳 { $player } у від’їзді. Місце займає бот до: { $time }.
came-back = 👋 { $player } знову з нами.
welcome-back = 👋 З поверненням. Ваше місце ({ $chat }) знову ваше.
refused-no-seats = У вас немає місця, за яким міг би наглянути бот.
refused-away-how-long = Бот наглядає за місцем від години до { $most } дн., тож «{ $words }» не підходить.
