# Team events in Spanish, model-translated from en.events.ftl.

event-title = 🕯 <b>Mysterium: un evento de equipo</b>
event-plan =
    Empieza: { $time }
    { $length } · { $difficulty } · organiza { $organiser }
event-how = { $slow ->
    [true] Se juega en mesas de unas cinco personas, unos minutos al día, desde tus mensajes directos. Cada paso se explica cuando llega.
   *[false] Se juega en mesas de unas cinco personas. Cada paso se explica cuando llega.
}
event-signed-up = { $count ->
    [0] Aún no se ha apuntado nadie.
   *[other] <b>Inscripciones: { $count }</b>{ $here ->
        [0] {""}
       *[other] {" "}· ✓ presentes: { $here }
    }
}
event-opened = La inscripción está abierta: { $time } · { $length } · { $difficulty }. Para jugar tú también, toca Apuntarme.
event-moved = 🕰 El comienzo ha cambiado: { $time }
event-did-join = Te has apuntado. Te llamaré a tu mesa al empezar.
event-did-ghost = Te has apuntado, con preferencia para ser fantasma. Si te envío un recordatorio, responde para conservarla.
event-did-here = Estás en la lista. Te llamaré a tu mesa al empezar: { $time }
event-did-leave = { $begun ->
    [true] No estás esperando un puesto. Si tienes uno, `leave` lo deja libre.
   *[false] Ya no estás en la lista.
}
event-reminder =
    🕯 <b>Mysterium en { $chat }</b> empieza: { $time }
    ¿Vas a jugar? Confírmalo, y tu mesa podrá contar contigo.
event-took-seat = Tienes puesto en la mesa { $number }. Te envío cómo llegar.
event-seated = Estás en la mesa { $number }. Juega en su hilo.
event-waiting = { $time ->
    [true] Estás en la lista. Te llamaré a un puesto que quede libre o a una mesa nueva. Mientras, sigue el hilo de cualquier mesa.
   *[false] Es tarde para una mesa nueva, pero te llamaré si queda un puesto libre. Mientras, sigue el hilo de cualquier mesa.
}
event-removed = { $player } te ha quitado de la lista de un evento de equipo.
event-passed-on = Ahora organiza { $player }.
event-screen = 📺 Comparte esta página en la llamada. Sigue todas las mesas, no muestra secretos y termina con el podio. Quien tenga el enlace verá los nombres de quienes juegan.
event-guest-link = 🎟 Envía este enlace a tus visitantes. Juegan en un navegador, sin cuenta. Quien lo tenga puede apuntarse; `event invite off` lo desactiva.
event-empty = Nadie se ha apuntado, así que el evento se cancela.
event-missed = No estaba a la hora de empezar, así que el evento se cancela. `event` planea otro.
event-confirm-start = ¿Empezar ya? Estaba previsto para { $time }. Solo tú ves esto.
event-over = El evento ha terminado.
event-table-again = <b>Mesa { $number }</b>: { $players }. Empieza otra partida en este hilo.
event-games = · la mejor de { $count } partidas
event-called-off = El evento se ha cancelado.
event-confirm-end = ¿Terminar el evento para todo el mundo? Solo tú ves esto.
event-confirm-call-off = ¿Cancelar el evento? Solo tú ves esto.
event-confirm-skip = ¿Saltar esta fecha? La serie continúa. Solo tú ves esto.
event-confirm-stop = ¿Detener la serie y cerrar su temporada? Solo tú ves esto.
event-begun = 🕯 <b>El evento ha empezado.</b> { $slow ->
    [true] Cada mesa tiene un hilo abajo. Te avisaré por mensaje directo cuando te toque.
   *[false] Las mesas se abren abajo, una a una. Juega y habla en el hilo de la tuya.
}
event-ends = Termina: { $time }
event-paused = ⏸ Todas las mesas están en pausa.
event-table-heading = <b>Mesa { $number }</b>: { $players }. Se juega en este hilo.
event-your-table = 🕯 <b>Estás en la mesa { $number }</b>, en { $chat }.
event-psychic-replaced = 🤖 Un bot ocupa el puesto de { $player }, hasta que lo quiera esa persona o alguien que llegue tarde.
event-ghost-replaced = 🤖 Un bot hace de fantasma, hasta que { $player } o alguien que llegue tarde quiera el papel.
event-seat-lost = { $ghost ->
    [true] 🤖 Tu mesa en { $chat } esperó tus cartas, así que por ahora un bot hace de fantasma.
   *[false] 🤖 Tu mesa en { $chat } esperó tu respuesta, así que por ahora un bot ocupa tu puesto.
}
event-fell-asleep = 💤 Aquí no juega nadie, así que esta mesa espera a que alguien ocupe un puesto.
event-play-again = Hay tiempo para otra partida, con otro fantasma. Cuenta la mejor partida de la mesa. { $slow ->
    [true] Cuando terminen todas las mesas, los resultados llegarán un día después.
   *[false] Cuando terminen todas las mesas, los resultados llegarán en tres minutos.
}
event-scoreboard = 📋 <b>Marcador{ $slow ->
    [true] , día { $day }
   *[false] {""}
}</b>
event-final = 📋 <b>Marcador final</b>
event-best = ↳ la mejor hasta ahora: { $game }
event-idle = Todas las mesas han terminado. Los resultados llegan pronto, salvo que alguna vuelva a jugar.
event-tables = <b>Las mesas ahora.</b> Toca una para dirigirla.
event-latecomers = Esperan un puesto: { $players }
event-bots = { $count ->
    [one] Juega un bot.
   *[other] Juegan { $count } bots.
}
event-more = <b>Mesa { $number }</b> · hora { $hour }
event-table-waiting = Mesa { $number } · a punto de empezar
event-table-on = Mesa { $number } · hora { $hour } · { $found } de { $cards } cartas
event-table-finale = Mesa { $number } · en la final · { $found } de { $cards } cartas
event-table-won = Mesa { $number } · resuelto en la hora { $hour } · { $found } de { $cards } cartas
event-table-over = Mesa { $number } · sin resolver tras la hora { $hour } · { $found } de { $cards } cartas
event-results = 🏆 <b>Los resultados</b>
event-table-deserted = Mesa { $number } · no jugó nadie
honour-ghost = 👻 <b>Fantasma con más claridad:</b> { $players }, con { $hits } de { $tries } visiones entendidas
honour-psychic = 🔮 <b>Médium más perspicaz:</b> { $players }, con { $hits } de { $tries } aciertos
honour-bets = 👁 <b>Las mejores apuestas:</b> { $players }, con { $hits } de { $tries } acertadas
event-thanks = Primero cuenta ganar, luego la proporción de cartas halladas y luego usar menos horas. ¡Gracias por jugar!
event-tables-pause = ⏸ La organización ha pausado todas las mesas.
event-tables-resume = ▶️ La organización ha reanudado los relojes.
event-tables-extend = ⏳ { $slow ->
    [true] La organización ha añadido un día.
   *[false] La organización ha añadido cinco minutos.
}
event-tables-stop = 🔔 El evento ha terminado. Aquí están las soluciones.

series-rhythm = 🔁 { $every ->
    [weekly] Cada { $weekday }
    [fortnightly] Un { $weekday } de cada dos
   *[monthly] El { $week ->
        [1] primer
        [2] segundo
        [3] tercer
        [4] cuarto
       *[other] último
    } { $weekday } de cada mes
}, { $time } ({ $zone })
series-next = Próxima fecha: { $time }. { $open ->
    [true] La inscripción está abierta.
   *[false] La inscripción se abre tres días antes.
}
series-about = Organiza { $organiser }. `event handover @Kim` traspasa la serie, y `event season new` empieza otra temporada.
series-skipped = ⏭ Se salta el { $date }.
series-kept = El { $date } vuelve a estar en pie.
series-missed = El { $date } no pudo ser: había otro evento abierto aquí, o yo no estaba.
series-nobody = { $chances ->
    [one] Esta vez no jugó nadie. Tras una fecha vacía más, la serie se detiene.
   *[other] Esta vez no jugó nadie. Tras { $chances } fechas vacías más seguidas, la serie se detiene.
}
series-stopped = { $empty ->
    [true] Nadie ha jugado en tres fechas, así que la serie se ha detenido. `event weekly friday 16:00` empieza otra.
   *[false] La serie se ha detenido.
}
season-title = 🏅 <b>Temporada { $number }{ $over ->
    [true] : clasificación final
   *[false] {""}
}</b> · { $dates ->
    [one] una fecha
   *[other] { $dates } fechas
}
season-row = { $mark } { $player } · { $points }
season-more = …y { $count } más. `event season` muestra los 50 primeros puestos.
season-points = Jugar: 1 punto. Medalla de tu mesa: 🥇 +3, 🥈 +2, 🥉 +1. Un título, como el de fantasma con más claridad: +1.
season-empty = La temporada { $number } aún no ha tenido ninguna fecha.

button-sign-up = Apuntarme
button-offer-ghost = Apuntarme de fantasma
button-start-now = Empezar ya
button-call-off = Cancelarlo
button-find-seat = Buscarme un puesto
button-pause-all = Pausar todas
button-resume-all = Reanudar todas
button-extend-all = Añadir 5 minutos
button-add-day = Añadir un día
button-end-all = Terminar el evento
button-here = Aquí estoy
button-cannot-come = No puedo ir
button-tables = Mesas…
button-table = Mesa { $number }
button-to-table = Ir a la mesa { $number }
button-screen = Pantalla para compartir
button-guests = Invitar a visitantes
button-series = Serie…
button-season = Clasificación
button-skip-this = Saltar esta fecha
button-skip-date = Saltar el { $date }
button-keep-date = Jugar el { $date }
button-stop-series = Detener la serie
button-sure-event-start = Sí, empezar ya
button-sure-event-end = Sí, terminarlo
button-sure-event-call-off = Sí, cancelarlo
button-sure-event-skip = Sí, saltarla
button-sure-event-stop = Sí, detenerla
refused-event-needs-threads = Un evento de equipo necesita un canal con hilos, como en Slack.
refused-event-open = Este canal ya tiene un evento, con sus botones. Quien lo organiza puede terminarlo con `event end`.
refused-event-over = Ese evento ha terminado.
refused-event-begun = El evento ya ha empezado.
refused-event-not-begun = El evento aún no ha empezado.
refused-event-organiser = Eso solo lo hace quien organiza, { $organiser }, o quien administra.
refused-event-full = El evento está lleno: caben { $most } personas.
refused-event-not-organiser = Eso solo lo hace quien organiza el evento o quien administra.
refused-event-just-seated = Acabas de recibir mesa en el evento. Escríbelo otra vez, por favor.
refused-event-none = Este canal no tiene evento. `event` planea uno.
refused-event-in-channel = Escribe eso en el canal del evento.
refused-event-no-site = La pantalla para compartir necesita una dirección pública, y este bot no tiene ninguna.
refused-event-which-table = { $count ->
    [0] Las mesas se forman al empezar.
   *[other] Indica una mesa ya abierta, de 1 a { $count }, como en `event table 1`.
}
refused-event-table-words = No entiendo «{ $words }». Tras el número puede ir status, pause, resume, extend, skip, remove o end.
refused-event-other-table = Estás jugando en la mesa { $number }. `leave` deja ese puesto.
refused-event-not-removable = No está en la lista. A quien tiene puesto se le quita en su mesa: `event table 1 remove Kim`.
refused-event-heir = Quien está de visita no puede organizar.
refused-event-playing-again = Esa mesa ya juega otra partida. Toca Buscarme un puesto para unirte a una.
refused-event-is-paused = El evento está en pausa. Prueba cuando se reanude.
refused-event-no-time = Queda poco tiempo para otra partida.
refused-series-open = Este canal ya tiene una serie. `event stop` la detiene.
refused-series-none = Este canal no tiene serie. `event weekly friday 16:00` empieza una, y `event end` termina un evento suelto.
refused-series-date = «{ $words }» no es una de las próximas fechas de la serie. Escríbela como { $next }.
refused-series-no-date = { $skipping ->
    [true] Ya se saltan todas las próximas fechas.
   *[false] No se salta ninguna fecha próxima.
}
refused-series-length = «{ $words }» llegaría a la fecha siguiente. Puede durar { $days } días como mucho.
refused-series-overlap = Eso llegaría a la fecha siguiente, { $next }. `event skip` salta esta.
refused-season-new = Esta temporada aún no ha tenido ninguna fecha.
refused-event-start = Debe empezar en los próximos 30 días, como `event 14:30` o `event in 10m`.
refused-event-start-range = «{ $words }» no vale. Debe empezar en los próximos 30 días, como `event 14:30` o `event in 10m`.
refused-event-length = «{ $words }» no vale. Un evento dura de { $least } a { $most } minutos, o de { $fewest } a { $days } días.
refused-event-words = No entiendo «{ $words }». Prueba `event 14:30 45m easy` o `event weekly friday 16:00`.
refused-event-start-words = No entiendo «{ $words }». `event start` empieza ya, y `event start 14:30` cambia el comienzo.
refused-event-time = «{ $words }», ¿a qué hora? Añade una, como 14:30.
refused-event-no-free-seat = En esta mesa no hay puestos libres. Toca Buscarme un puesto en el canal y te buscaré otro.
