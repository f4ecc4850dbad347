# What a board is told in Spanish, model-translated from en.page.ftl.

## Answers

page-joined = Ya estás dentro.
page-joined-unreachable = Ya estás dentro.
page-lobby-shown = La partida no ha empezado.
page-sent-privately = Esto solo lo ves tú.
page-forgotten = Te he olvidado. Si vuelves, empezaremos de cero.
page-this-chat = Esta sala
page-gone-until = Un bot cuida tus puestos mientras estás fuera. `away off` lo termina antes.
page-games = { $count ->
    [0] No estás en ninguna partida.
   *[other] <b>Tus partidas</b>
}
page-help-start = { $private ->
    [true] Aprende en cinco minutos con «Jugar en solitario», o abre una sala para tus amistades en la portada.
   *[false] «Nueva partida» abre una mesa de 2 a 7 personas.
}

## Refusals

page-refused-no-game = { $private ->
    [true] No estás en ninguna partida. «Jugar en solitario» está en la portada.
   *[false] Aquí no hay partida. Toca «Nueva partida».
}
page-refused-game-open = { $begun ->
    [true] Aquí ya hay una partida. «Terminar la partida» está en el menú.
   *[false] Aquí ya hay una partida abierta. «Unirme» te da un puesto.
}
page-refused-game-over = Esa partida ha terminado.
page-refused-old-button = La partida ha avanzado, así que eso no se ha hecho.
page-refused-groups-only = Esta mesa es solo para ti. Para jugar en compañía, abre una sala en la portada.
page-refused-private-only = «Jugar en solitario» está en la portada. Aquí puedes añadir un bot a una partida.
page-refused-nothing-to-repeat = No hay partida anterior que repetir.
page-refused-unreachable = Para empezar, falta que abran esta página: { $players }.
page-refused-open-private = Recarga la página y prueba otra vez.
page-refused-ghost-as-psychic = Has sido el fantasma y sabes las respuestas: no puedes ser médium en esta partida.
page-refused-no-free-seat = Ahora no hay puestos libres. Si tenías uno en otro navegador, toca «Estaba jugando».
page-refused-too-many-games = Aquí solo se pueden abrir { $most } partidas por hora. Prueba más tarde.
page-refused-not-your-seat = Esa visión es para { $seat }.
page-refused-secret = ¡Chist, eso lo lee cualquiera! Usa los botones.
page-refused-not-yours-to-steer = Eso es para quienes juegan.
page-refused-event-needs-threads = Los eventos de equipo se juegan en Slack, no en el navegador.
page-refused-decks-host-only = Las cartas las crea quien organiza.
