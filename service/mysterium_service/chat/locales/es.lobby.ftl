## The lobby

lobby-host = 👑 organiza
lobby-host-expected = 👑 Organiza { $player }.
lobby-away = fuera hasta: { $time }
lobby-expected = ¿Os apuntáis? { $players }
lobby-waiting = ⏭ En espera, y con preferencia la próxima vez: { $players }
lobby-offers = 👻 El fantasma se sorteará entre: { $players }
in-this-thread = 🧵 Una partida de varios días, en este hilo: { $players }
shown-in-thread = Está en el hilo de la partida.
next-wait-seat = Estás en la lista de espera.
next-watch-only = `next` te avisa de la próxima partida.
refused-too-many-bots = Puestos libres: { $free }. No caben { $count } bots.
refused-how-many-bots = No entiendo «{ $words }» como un número de bots. Prueba `addbot 2`.

## Offers to be the ghost

button-not-ghost = Ya no ser fantasma
volunteered-too = También se ofrece { $players }, así que se sorteará al empezar.
offered-too = 👻 { $player } también quiere ser el fantasma, así que se sorteará al empezar.
offer-withdrawn = Ya no te ofreces como fantasma. Conservas tu puesto.
lot-fell = 🎲 Por sorteo, el fantasma es { $player }.
refused-no-offer = No te has ofrecido como fantasma.

## The waiting list, and the next game

button-im-in = Me apunto
button-not-now = Esta vez no
button-next = Avísame de la próxima
joined-waiting = La mesa está llena. Eres el n.º { $turn } de la lista de espera, que tiene preferencia la próxima vez.
called-up = 🪑 Esperabas un puesto en { $chat }, y ya lo tienes.
are-you-in = 🕯 Hay una partida nueva en { $chat }. ¿Te apuntas?
will-tell = Te avisaré cuando se abra aquí la próxima partida. `next off` lo anula.
will-not-tell = No te avisaré de la próxima partida de aquí.
refused-next-in-private = Escribe `next` donde se vaya a jugar esa partida.

## Removing someone

button-remove-someone = Quitar a alguien
remove-whom = ¿A quién quito de esta mesa? Para que sigan todos, no hagas nada.
confirm-remove-player = ¿Quitar a { $guest } de esta mesa?
removed = { $guest } ya no está en esta mesa.
removed-by = 🚪 { $player } ha quitado a { $guest } de la mesa.
you-were-removed = 🚪 { $player } te ha quitado de la mesa de { $chat }.
refused-not-removable = Solo se puede quitar a otra persona de esta mesa.

## First contact, and help

welcome =
    🕯 <b>Mysterium</b>: una persona es el fantasma, y solo habla con imágenes de sueños.
    El resto las interpreta para resolver un crimen, y se gana o se pierde en equipo.
button-commands = Comandos
button-new-days = Jugar durante días
help-typing = Todo se hace con botones, y cada jugada también se puede escribir. Escribe estas igual que `rules`:
help-opening = <b>Empezar:</b> { $commands }
help-psychics = <b>Médiums:</b> { $commands }
help-ghost = <b>El fantasma:</b> { $commands }
help-look = <b>Mirar:</b> { $commands }
help-steer = <b>Dirigir:</b> { $commands }
help-board = <b>El tablero:</b> { $commands }
help-you = <b>Tú:</b> { $commands }
no-command = Solo entiendo jugadas y comandos, que `help` enumera.
refused-edited-too-late = Eso responde a una pregunta ya cerrada, así que no cambia nada.
menu-next = Recibir aviso de la próxima partida

## Joining, and a lobby in private

you-are-in = Ya estás dentro.
another-time = Otra vez será.
lobby-full = La mesa está llena: toca <b>Empezar</b>. <b>Unirme</b> te pone en la lista de espera.
own-lobby = 🕯 <b>La próxima partida de { $chat }</b>
