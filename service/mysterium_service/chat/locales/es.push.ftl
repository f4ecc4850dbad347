## What a lock screen shows, under the table's title

push-move = Te toca.
push-reminder = La mesa sigue esperándote y se acaba el tiempo.
push-answers = Ya están las respuestas de la hora.
push-ending = La partida ha terminado. Mira cómo acabó.
push-claim = Alguien pide recuperar su puesto. Es tu mesa, así que decides tú.

## Turning them on

push-unknown-service = No enviamos al servicio de notificaciones de este navegador. Prueba con Chrome, Edge, Firefox o Safari.
push-by-platform = Telegram o Slack ya te avisa cuando te toca.
scene-setting-reminders = Avisos
scene-setting-quiet = Horas de silencio
settings-mine-unnotified =
    ⚙️ <b>Tus ajustes</b>
    Los avisos y las horas de silencio necesitan notificaciones, y no las tienes activadas en ningún dispositivo. Busca Notificaciones en el menú del tablero.

board-push = Notificaciones
board-push-why = En una partida por días te avisan de tu turno, de las respuestas y del final. Nunca muestran una carta ni un secreto.
board-push-checking = Consultando al navegador…
board-push-on = Están activadas en este dispositivo.
board-push-off = Están desactivadas en este dispositivo.
board-push-blocked = Los ajustes del navegador las bloquean. Permite allí las notificaciones de este sitio y vuelve.
board-push-insecure = Aquí no pueden funcionar, porque esta página no usa HTTPS. Quien la administra puede cambiarlo.
board-push-none = Este navegador no puede recibirlas. Quizá otro sí: Dispositivos, en el menú, lleva allí tu puesto.
board-push-install = En un iPhone o iPad solo funcionan desde la pantalla de inicio.
board-push-install-1 = Toca Compartir y luego Añadir a pantalla de inicio.
board-push-install-2 = Abre Mysterium desde allí. Si no te reconoce, escribe un código de Dispositivos, en el menú de esta página.
board-push-install-3 = Activa Notificaciones en su menú.
board-push-look-in = Aquí nada te avisará de que la partida te espera, así que asómate de vez en cuando.
board-push-failed = El navegador no ha podido activarlas. Puede que sus ajustes no permitan mensajes push o que no tenga conexión.
board-push-zone = Los avisos y las horas de silencio valen para todos tus dispositivos. Zona horaria: { $zone }.
board-push-turn-on = Activar
board-push-turn-off = Desactivar
board-push-later = Ahora no

## Seats, motions and lobbies, on a lock screen

push-seat = Hay novedades sobre tu puesto.
push-motion = Alguien pide el acuerdo de la mesa.
push-lobby = Hay una partida nueva. ¿Te apuntas?
