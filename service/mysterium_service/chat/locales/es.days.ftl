## Guesses and bets

vision-guess = 👉 Señala: { $card }
guesses = Las respuestas
hourglass-bets = 🎯 <b>Hora { $hour }: toca apostar</b>
bets-ask = Si quieres, apuesta 👍 o 👎: acertar te ayuda en la final. Luego toca <b>Hecho</b>.
bets-done = Ya has terminado, y aún puedes apostar hasta que acabe la hora.
bets-locked = Es el último aviso para quien no ha respondido, y las apuestas están cerradas.
nothing-to-bet-on = Aún no hay nada sobre lo que apostar. Te avisaré cuando lo haya.
button-new-guesses = 🔍 Ver las nuevas ({ $count })

## What a player is told in private

answer-short = { $right ->
    [true] ✅ { $emblem } { $player }: { $card }
   *[false] ❌ { $emblem } { $player }: no es { $card }
}
guessed-for-you = 🤖 Un bot respondió por ti. Si se repite, se queda con tu puesto.
doomed-short = Quedan pocas horas para ganar. Sigue por gusto.
your-seat-lost = { $ghost ->
    [true] 🤖 La mesa de { $chat } esperaba tus cartas, así que un bot es el fantasma hasta que vuelvas.
   *[false] 🤖 Has faltado dos horas en { $chat }, así que un bot ocupa tu puesto hasta que vuelvas.
}
button-seat-back = Recuperar mi puesto
you-were-skipped = { $voting ->
    [true] ⏭ { $player } te ha saltado, y la votación sigue sin ti.
   *[false] ⏭ { $player } te ha saltado, y un bot ha hecho tu jugada.
}
motion-over = Esta propuesta ya no te necesita.

## Quiet nights

night-ask = 🌙 En una partida de varios días te escribo cuando te toca. ¿Guardo silencio de <b>{ $hours }</b>? Toca dónde estás, o escribe tu ciudad.
night-pick = 🌙 Toca la ciudad que tenga tu misma hora, o escribe la tuya.
night-set = 🌙 Guardaré silencio de { $hours }, según la hora de { $city }. Se cambia en `settings`.
night-off = 🔔 Te escribiré a cualquier hora. Se cambia en `settings`.
button-night-in = 🌙 Sí, estoy en { $city }
button-night-elsewhere = En otro lugar…
button-night-pick = 🌙 Sí, elegir ciudad…

## Being away

menu-away = Dejar tus puestos a un bot por un tiempo
away-how = Un bot puede cuidar tus puestos para que nadie te espere. ¿Cuánto tiempo? También vale `away 12h`.
button-im-back = He vuelto
gone-until = { $count ->
    [1] Un bot cuida tu puesto hasta: { $time }. Con `away off` vuelves antes.
   *[other] Un bot cuida tus { $count } puestos hasta: { $time }. Con `away off` vuelves antes.
}
back-again = Tus puestos vuelven a ser tuyos.
gone-away = 🧳 { $player } se ausenta, y un bot cuida su puesto hasta: { $time }.
came-back = 👋 { $player } ha vuelto.
welcome-back = 👋 Hola de nuevo. Tu puesto en { $chat } vuelve a ser tuyo.
refused-no-seats = No tienes ningún puesto que un bot pueda cuidar.
refused-away-how-long = Un bot cuida un puesto desde una hora hasta { $most } días, así que no sirve «{ $words }».
