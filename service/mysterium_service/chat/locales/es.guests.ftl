# The way to the board, guests and handed-over seats in Spanish, model-translated from en.guests.ftl.

## The board

button-board = 🃏 Abrir el tablero
menu-board = Jugar en el tablero, con cartas grandes
way-to-board = El tablero muestra toda la partida en una pantalla. Conservas tu puesto, y los botones de aquí siguen funcionando.
refused-no-site = Este servidor no tiene dirección pública, así que no tiene tablero ni admite visitantes.
refused-board-in-menu = Al tablero se llega desde el menú.
refused-not-your-board = Ese tablero es para quienes están en su mesa. Ábrelo desde los mensajes de esa mesa.
refused-board-too-old = Esta partida terminó hace más de un día. Abre la siguiente desde los mensajes de la mesa.

## Guests

button-invite = Invitar a alguien
button-remove = Expulsar a { $guest }
button-sure-remove = Sí, expulsar
button-void = Desactivar el enlace
menu-invite = Conseguir un enlace para alguien que no está aquí
guest-link = 🎟 Envía este enlace a alguien que no esté en el chat. Jugará en un navegador, sin cuenta. Cualquiera que lo tenga puede entrar hasta que termine la partida.
guests-here = Visitantes: { $players }
guest-came = 🎟 { $player } ha entrado como visitante, en el tablero. Quien está de visita no puede leer este chat.
guest-removed = 🎟 { $player } ha expulsado a { $guest }, que estaba de visita. El enlace de invitación queda desactivado.
guest-replaced = 🤖 Un bot ocupa el puesto de { $player } hasta que alguien lo pida.
confirm-remove = ¿Expulsar a { $guest } de esta mesa? El enlace de invitación se desactiva también, para que no pueda volver.
link-voided = El enlace de invitación ya no funciona. Quienes ya han entrado se quedan.
talk-line = 💬 { $player }: { $words }
refused-no-guests-here = Esta mesa no tiene enlaces de invitación.
refused-guest-invites = Como visitante no puedes invitar a nadie. Pídeselo a otra persona de la partida.
refused-guest-opens = Como visitante no puedes hacer eso. Pídeselo a otra persona de la partida.
refused-invite-how = No conozco «{ $words }». `invite` te da un enlace para invitar a alguien, e `invite off` lo desactiva.
refused-no-guest-link = No hay ningún enlace de invitación que desactivar.
refused-guest-link-void = Este enlace de invitación se ha desactivado, o su partida ha terminado. Pide uno nuevo.
refused-guest-removed = Te han expulsado de esta mesa.
refused-too-many-guests = Esta mesa ya tiene { $most } visitantes, que es el límite.
refused-host-only = Eso solo lo hace quien organiza.

## A seat that is handed over

button-hand-over = Entregar el puesto
button-keep-seat = No
seat-claimed = 🔑 { $player } ha entrado desde un navegador nuevo y pide el puesto de { $holder }. Decide quien organiza: hay que asegurarse de que son la misma persona.
claim-sent = Se lo he pedido a quien organiza.
claim-refused = Quien organiza no te ha dado el puesto de { $holder }.
seat-handed-over = 🔑 { $host } ha entregado el puesto de { $holder } a { $player }, en otro navegador.
refused-no-such-claim = Ese puesto no se puede entregar.
refused-claimed-already = Ya has pedido ese puesto.

## What a browser is told in private, over days


## Pages

web-guest-note = El resto está en un chat y ve lo que escribes en el tablero. El tablero nunca lee su chat, así que no verás lo que escriban allí.
web-talk-over = Esta partida ha terminado, así que su charla se ha cerrado.
web-have-code = ¿Juegas en otro navegador? Introduce un código
web-code-title = Trae tu puesto a este navegador
web-code-how = Donde estés jugando ahora, abre el menú, luego «Dispositivos» y luego «Añadir dispositivo».
web-code = El código
web-code-go = Jugar también aquí
web-code-replaces = Este navegador tiene partidas como { $name }. Si el código es de otra persona, ella ocupará su lugar y aquí se cerrará la sesión de { $name }.
web-bad-code = Ese código es incorrecto, ya se ha usado o ha caducado. Cada uno sirve una vez y dura cinco minutos.
web-spent-link = Este enlace ya se ha usado o ha caducado. Cada uno sirve una vez y dura diez minutos. Para conseguir otro, toca «Abrir el tablero» en el chat.
web-bad-launch = Esta página no se acaba de abrir desde Telegram. Ciérrala y vuelve a tocar «Abrir el tablero».
web-signed-out = Este navegador no tiene sesión iniciada. Abre el tablero desde el chat de la mesa o con un enlace de invitación, o introduce un código de tu otro dispositivo.
web-not-at-table = Ahora no estás en esta mesa. Abre el tablero desde el chat de la mesa, o pide un enlace de invitación a alguien que juegue.
web-no-line = No hay conexión con el servicio. Inténtalo de nuevo en un momento.
web-link-for-you = Este enlace te lleva a tu propio puesto.
web-open-board = Abrir el tablero
web-enter-code = Introducir código

## The board's own words, which have no variants. Only `board-chat-…` may speak of a chat.

board-chat-invite-how = Con un enlace de invitación se puede jugar aquí en un navegador, sin cuenta. Cualquiera que lo tenga puede entrar hasta que termine la partida.
board-chat-invite-not = Quien juega desde el chat puede crear un enlace de invitación mientras la partida esté abierta.
board-chat-talk = Lo que escribes aquí también va al chat. El chat nunca se lee, así que sus mensajes no aparecen aquí.
board-chat-next-game = La próxima partida la abre alguien del chat.
board-chat-games = Pídele tus partidas al bot, en tu chat privado con él.
board-make-link = Crear invitación
board-guests = Visitantes
board-guest = visitante
board-guest-plays = Juega
board-guest-watches = Mira
board-guest-came = { $name } ha entrado como visitante.
board-guest-gone = { $name } ya no está aquí como visitante.
board-remove = Expulsar
board-remove-how = ¿Expulsar a { $name } de esta mesa? El enlace de invitación se desactiva también, para que no pueda volver.
board-void-how = Nadie más entrará con este enlace. Quienes ya han entrado se quedan.
board-devices = Dispositivos
board-devices-how = Puedes jugar en cualquiera de ellos, en el mismo puesto.
board-this-device = Este dispositivo
board-a-browser = Un navegador
board-add-device = Añadir dispositivo
board-sign-out = Cerrar sesión
board-sign-out-how = ¿Cerrar la sesión en «{ $name }»? Ya no mostrará tus partidas.
board-sign-out-last = Este es tu único dispositivo. Si cierras la sesión, perderás para siempre tus puestos y tu historial.
board-code-how = Escanea esto con el otro dispositivo, o abre allí { $address } y escribe el código.
board-code-secret = Sirve una vez y dura cinco minutos. No se lo muestres a nadie: podría jugar en tu nombre.
board-code-ran-out = Ese código ha caducado.
board-new-code = Nuevo código
board-done = Hecho
board-was-playing = Estaba jugando
board-claim-how = Si has perdido el navegador en el que jugabas, quien organiza puede pasar tu puesto a este. ¿Quién eras?
board-claim-or-code = Si aún tienes ese navegador, usa un código de su menú, en «Dispositivos»: es más rápido y conservas tus otras partidas.
board-claim-sent = Has pedido el puesto de { $holder } a quien organiza. Avísale de que eres tú.
board-claim-host = { $holder } organiza la partida, y nadie más puede ceder ese puesto. Si eres tú, un bot lo ocupará cuando pierda sus turnos, y entonces podrás tomarlo.
board-claim-refused = Quien organiza no te ha entregado ese puesto.
board-claim-waits = ¿Entregar un puesto?
board-claim-asks = { $name } ha entrado desde un navegador nuevo y pide el puesto de { $holder }, con todo lo que se ve desde él. Entrégalo solo si son la misma persona. Se avisará a toda la mesa.
board-handed-over = Quien organiza ha entregado el puesto de { $holder } a { $name }, en otro navegador.
