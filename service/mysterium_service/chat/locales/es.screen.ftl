# A team event's pages: the screen that is shared on a call, and a guest's own.

## The screen

screen-event = Un evento de equipo
screen-starts-in = Empieza en
screen-signed-up = En la lista: { $count }
screen-nobody-yet = Aún no se ha apuntado nadie
screen-here = está aquí
screen-playing = Las mesas están jugando
screen-all-paused = Todas las mesas están en pausa
screen-idle = Todas las mesas han terminado
screen-closing = Contando las cartas…
screen-latecomers = Esperan un puesto: { $count }
screen-table = Mesa { $number }
screen-waiting = A punto de empezar
screen-on = Hora { $hour } de { $hours }
screen-again = Juega otra vez
screen-paused = En pausa
screen-finale = En la final
screen-won = Resuelto en la hora { $hour }
screen-over = Sin resolver, hora { $hour }
screen-deserted = No jugó nadie
screen-found = Cartas halladas: { $found } de { $cards }
screen-best = La mejor: { $found } de { $cards } cartas
screen-best-won = La mejor: resuelto, hora { $hour }
screen-bots = Solo juegan bots
screen-results = Los resultados
screen-rank = Puesto
screen-medal = Medalla por el puesto
screen-honour-ghost = Fantasma con más claridad
screen-honour-psychic = Médium más perspicaz
screen-honour-bets = Las mejores apuestas
screen-feat-ghost = Visiones entendidas: { $hits } de { $tries }
screen-feat-psychic = Aciertos: { $hits } de { $tries }
screen-feat-bets = Apuestas acertadas: { $hits } de { $tries }
screen-called-off = El evento se ha cancelado
screen-stale = Sin conexión. Así estaba todo a las { $time }. Reintentando…
screen-needs-script = Sin JavaScript, esta página solo cambia al recargarla.
screen-no-event = No hay ningún evento en este enlace. Comprueba que esté completo, o pídelo otra vez.

## A guest's door

attend-invited = Te invitan a un evento de equipo
attend-invited-to = Te invitan a un evento de equipo en «{ $chat }»
attend-starts = Empieza:
attend-lasts = Dura: { $length }
attend-begun = Ya ha empezado, y aún puedes unirte. Termina:
attend-note = Juegas aquí, en este navegador. Todo el evento ve tu nombre y tus resultados, también en su pantalla compartida. La mayoría juega en Slack: ve lo que escribes en el tablero, pero tú no verás lo que escriban allí.
attend-link-void = Este enlace de invitación se ha desactivado, o está incompleto. Pide otro a quien organiza.
attend-removed = Te han expulsado de este evento.
attend-too-many = Este evento ya tiene { $most } invitados, que es el límite.
attend-stranger = Este navegador no está invitado a ningún evento así. Abre el enlace de invitación que te enviaron.

## Where a guest stands

attend-signed-up = Te has apuntado
attend-reminded = Empieza pronto. ¿Vas a jugar?
attend-here = Bien, contamos contigo
attend-left = No estás en la lista
attend-outside = No has podido entrar
attend-dealt = Tu mesa está a punto de abrirse
attend-waiting = Esperas un puesto libre o una mesa nueva
attend-hoping = Es tarde para una mesa nueva, pero puede quedar un puesto libre
attend-playing = Juegas en la mesa { $number }
attend-finished = La mesa { $number } ha terminado su partida
attend-unseated = Ahora mismo no estás jugando
attend-over = El evento ha terminado. ¡Gracias por jugar!
attend-called-off = El evento se ha cancelado
attend-offered = Tienes preferencia para ser fantasma.
attend-stay = Esta página te lleva sola a tu mesa. Si la cierras, tu enlace te trae de vuelta.
attend-to-table = Ir a la mesa { $number }
attend-listed-soon = Aún no ha empezado
attend-push = Te avisan antes de empezar, y cuando tu mesa está lista.
attend-how = Cómo se juega
attend-as-psychic = Como médium
attend-as-ghost = Como fantasma

## On a lock screen

push-event = El evento de equipo empieza pronto. ¿Vas a jugar?
push-table = Tu mesa está lista. Ven a jugar.

## The board, at an event's table

board-standings = Clasificación
board-playing-again = Tu mesa juega otra vez. Cuenta su mejor partida.
board-chat-event-over = Esta mesa no puede jugar otra vez. La clasificación está en el canal del evento.
board-chat-event-guests = En un evento de equipo, invita quien lo organiza.
page-event-seated = Estás en la mesa { $number }.
page-event-took-seat = Tienes puesto en la mesa { $number }.
page-refused-event-playing-again = Esa mesa ya ha pasado a otra partida.
