## Guesses and bets

vision-guess = 👉 Догадка: { $card }
guesses = Догадки
hourglass-bets = 🎯 <b>Час { $hour }: делайте ставки</b>
bets-ask = Если хотите, ставьте 👍 или 👎: верные ставки помогут в финале. Затем — <b>Готово</b>.
bets-done = Вы готовы, но ставить можно до конца часа.
bets-locked = Идёт последний звонок для тех, кто не угадывал, и ставки закрыты.
nothing-to-bet-on = Ставить пока не на что. Позову, когда будет.
button-new-guesses = 🔍 Новые догадки ({ $count })

## What a player is told in private

answer-short = { $right ->
    [true] ✅ { $emblem } { $player }: { $card }
   *[false] ❌ { $emblem } { $player }: не { $card }
}
guessed-for-you = 🤖 За вас угадывал бот. Если это повторится, он займёт ваше место.
doomed-short = Для победы часов уже не хватит. Играйте для удовольствия.
your-seat-lost = { $ghost ->
    [true] 🤖 Стол ({ $chat }) не дождался ваших карт, и до вашего возвращения призраком будет бот.
   *[false] 🤖 Вы пропустили два часа ({ $chat }), и до вашего возвращения за вас играет бот.
}
button-seat-back = Вернуться на место
you-were-skipped = { $voting ->
    [true] ⏭ { $player } решает вас не ждать, и голосование идёт без вас.
   *[false] ⏭ { $player } решает вас не ждать, и ваш ход сделал бот.
}
motion-over = Это предложение вас больше не ждёт.

## Quiet nights

night-ask = 🌙 В игре на несколько дней я пишу, когда ваш ход. Не беспокоить вас <b>{ $hours }</b>? Выберите, где вы, или напишите свой город.
night-pick = 🌙 Выберите город с таким же временем, как у вас, или напишите свой.
night-set = 🌙 Не буду беспокоить { $hours } ({ $city }). Изменить: `settings`.
night-off = 🔔 Буду писать в любое время. Изменить: `settings`.
button-night-in = 🌙 Да: { $city }
button-night-elsewhere = Другое место…
button-night-pick = 🌙 Да, выбрать город…

## Being away

menu-away = Оставить свои места боту на время
away-how = Бот может присмотреть за вашими местами, чтобы вас не ждали. Надолго? Можно написать `away 12h`.
button-im-back = Я снова здесь
gone-until = { $count ->
    [1] За вас играет бот до: { $time }. Вернуться раньше: `away off`.
   *[other] За вас играет бот (столов: { $count }) до: { $time }. Вернуться раньше: `away off`.
}
back-again = Ваши места снова ваши.
gone-away = 🧳 { $player } в отлучке. Место занимает бот до: { $time }.
came-back = 👋 { $player } снова с нами.
welcome-back = 👋 С возвращением. Ваше место ({ $chat }) снова ваше.
refused-no-seats = У вас нет места, за которым мог бы присмотреть бот.
refused-away-how-long = Бот присматривает за местом от часа до { $most } дн., так что «{ $words }» не подходит.
