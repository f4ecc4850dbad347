# Team events in Spanish, model-translated from en.events.ftl.

event-title = 🕯 <b>Mysterium: un evento de equipo</b>
event-plan =
    Empieza: { $time }
    { $length } · { $difficulty } · organiza { $organiser }
    Se juega en mesas de unas cinco personas, y se aprende sobre la marcha.
event-signed-up = { $count ->
    [0] Aún no se ha apuntado nadie.
   *[other] <b>Inscripciones: { $count }</b>
}
event-opened = La inscripción está abierta: { $time } · { $length } · { $difficulty }. Para jugar tú también, toca Apuntarme.
event-moved = 🕰 El comienzo ha cambiado: { $time }
event-did-join = Te has apuntado. Te llamaré a tu mesa al empezar.
event-did-ghost = Te has apuntado, con preferencia para ser fantasma.
event-did-leave = Ya no estás en la lista.
event-took-seat = Tienes puesto en la mesa { $number }. Abre su hilo para jugar.
event-empty = Nadie se ha apuntado, así que el evento se cancela.
event-called-off = El evento se ha cancelado.
event-confirm-end = ¿Terminar el evento para todo el mundo?
event-begun = 🕯 <b>El evento ha empezado.</b> { $tables ->
    [one] Tu mesa se abre abajo. Juega y habla en su hilo.
   *[other] Abajo se abren { $tables } mesas, una a una. Juega y habla en el hilo de la tuya.
}
event-ends = Termina: { $time }
event-paused = ⏸ Todas las mesas están en pausa.
event-table-heading = <b>Mesa { $number }</b>: { $players }. Se juega en este hilo.
event-scoreboard = 📋 <b>Marcador</b>
event-table-waiting = Mesa { $number } · a punto de empezar
event-table-on = Mesa { $number } · hora { $hour } · { $found } de { $cards } cartas
event-table-finale = Mesa { $number } · en la final · { $found } de { $cards } cartas
event-table-won = Mesa { $number } · resuelto en la hora { $hour } · { $found } de { $cards } cartas
event-table-over = Mesa { $number } · sin resolver tras la hora { $hour } · { $found } de { $cards } cartas
event-results = 🏆 <b>Los resultados</b>
event-place = { $medal } { $table } · 👻 { $ghost }
event-thanks = Primero cuenta ganar, luego la proporción de cartas halladas y luego usar menos horas. ¡Gracias por jugar!
event-tables-pause = ⏸ La organización ha pausado todas las mesas.
event-tables-resume = ▶️ La organización ha reanudado los relojes.
event-tables-extend = ⏳ La organización ha añadido cinco minutos.
event-tables-stop = 🔔 El evento ha terminado. Aquí están las soluciones.

button-sign-up = Apuntarme
button-offer-ghost = Apuntarme de fantasma
button-start-now = Empezar ya
button-call-off = Cancelarlo
button-find-seat = Buscarme un puesto
button-pause-all = Pausar todas
button-resume-all = Reanudar todas
button-extend-all = Añadir 5 minutos
button-end-all = Terminar el evento

refused-event-needs-threads = Un evento de equipo necesita un canal con hilos, como en Slack.
refused-event-open = Este canal ya tiene un evento. Quien lo organiza puede terminarlo con `event end`.
refused-event-over = Ese evento ha terminado.
refused-event-begun = El evento ya ha empezado.
refused-event-not-begun = El evento aún no ha empezado.
refused-event-organiser = Eso solo lo hace quien organiza, { $organiser }, o quien administra.
refused-event-full = El evento está lleno: caben { $most } personas.
refused-event-seated = Estás en la mesa { $number }. Juega en su hilo.
refused-event-no-seat = Ahora no hay puestos libres. Sigue el hilo de una mesa y prueba otra vez si alguien se va.
refused-event-start = Debe empezar en los próximos 30 días, como `event 14:30` o `event in 10m`.
refused-event-start-range = «{ $words }» no vale. Debe empezar en los próximos 30 días, como `event 14:30` o `event in 10m`.
refused-event-length = «{ $words }» no vale. Un evento dura de { $least } a { $most } minutos.
refused-event-words = No entiendo «{ $words }». Indica inicio, duración y dificultad, como en `event 14:30 45m easy`.
refused-event-start-words = No entiendo «{ $words }». `event start` empieza ya, y `event start 14:30` cambia el comienzo.
refused-event-time = «{ $words }», ¿a qué hora? Añade una, como 14:30.
