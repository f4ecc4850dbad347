# Slack's own pages in Spanish, model-translated from en.slack.ftl.

slack-invite-me = No puedo escribir en este canal. Escribe aquí /invite @Mysterium y después { $verb ->
    [new] `status` para ver tu partida.
    [event] `event join` para ver tu evento.
   *[other] vuelve a intentarlo.
}
slack-cannot-post = ⚠️ No puedo escribir aquí.
slack-new-thread = 🧵 Se ha eliminado el hilo de una mesa, así que su partida sigue aquí. Abre este hilo para jugar.
slack-picture-continued = La imagen, continuación:
slack-no-form = No he podido abrir el formulario. Inténtalo otra vez o escríbelo todo, como en `event 14:30 45m easy`.
slack-see-messages = 💬 <b>Abre arriba la pestaña Mensajes para verlo.</b>
slack-personal-link = 🔑 Este enlace lleva a tu propio asiento, así que no lo compartas. Funciona una vez y caduca en diez minutos.
slack-button-seat = Ir a mi asiento
slack-home-waiting = <b>Te están esperando</b>
slack-home-games = { $count ->
    [0] No estás en ninguna partida.
   *[other] <b>Tus partidas</b>
}
slack-home-event = Para todo un equipo, escribe `event` en un canal: para una llamada o durante días, una vez o en serie. También sirve para cambiar una serie que organices.

slack-event-title = Evento de equipo
slack-event-submit = Abrir la inscripción
slack-event-about = La gente se apunta en este canal y puede hacer una práctica de un minuto. Al empezar formo mesas de unas cinco personas, doy consejos durante la primera hora de la partida y termino puntualmente. Después recibes un archivo con la asistencia y los resultados.
slack-new-game-title = Nueva partida
slack-new-game-submit = Abrir la sala
slack-field-start = Inicio
slack-field-length = Duración
slack-field-difficulty = Dificultad
slack-field-channel = Canal donde jugar
slack-start-range = Elige un momento de los próximos { $days } días.
slack-field-repeat = Repetir
slack-length-hint = 45 minutos van bien la primera vez. Si dura días, cada cual juega unos minutos al día, en su zona horaria.
slack-repeat-once = Solo una vez
slack-repeat-weekly = Cada semana
slack-repeat-fortnightly = Cada dos semanas
slack-repeat-monthly = Cada mes
slack-repeat-hint = El mismo día de la semana y a la misma hora en { $zone }, también tras el cambio de hora. Una serie mezcla las mesas y lleva la clasificación de la temporada.
slack-start-ahead = La serie mantiene esta hora en todas sus fechas, así que elige una para la que aún falten unos minutos.
slack-length-most = Llegaría hasta la fecha siguiente. Elige { $most } como máximo, o repite con menos frecuencia.
slack-has-event = Este canal ya tiene un evento. Organiza el siguiente cuando termine, o en otro canal.
slack-has-series = Este canal ya tiene una serie, así que otro evento aquí no puede repetirse.

slack-series-title = La serie del canal
slack-series-submit = Guardar
slack-series-next = Próxima fecha: { $time }
slack-field-skip = Saltar una fecha
slack-field-keep = Recuperar una fecha saltada
slack-field-heir = Pasar la serie a
slack-field-stop = Detener
slack-skip-hint = Si su inscripción ya está abierta, se cancela sin vuelta atrás.
slack-heir-hint = Elige a alguien de este canal. No hace falta que haya jugado.
slack-stop-sure = Al guardar, la serie se detiene y su temporada termina. No se puede deshacer.
slack-button-one-off = Organizar un evento suelto
slack-button-cancel = Cancelar
slack-choose-something = Elige una fecha o una persona, o marca la casilla de abajo. Para no cambiar nada, toca Cancelar.
slack-stop-alone = Una serie detenida no tiene fechas ni quien la organice. Desmarca esto o vacía los demás campos.
slack-series-gone = Esta serie se ha detenido o ha pasado a otra persona desde que abriste el formulario.
slack-date-gone = Esa fecha ha empezado o se ha cancelado desde que abriste el formulario.
slack-heir-already = Esa persona ya es quien organiza.
slack-heir-bot = Es un bot, y solo una persona puede organizar.
slack-heir-deactivated = Esa cuenta está desactivada. Elige a otra persona.
slack-heir-unknown = Slack no me ha dicho quién es. Inténtalo de nuevo en un momento.

slack-installed = Mysterium está instalado. En Slack, invita a @Mysterium a un canal y escribe { $command } new
slack-install-expired = Este enlace ha caducado o se abrió en otro navegador. Empieza de nuevo en { $url }
slack-install-failed = Mysterium no se ha instalado. Para intentarlo otra vez, abre { $url }
