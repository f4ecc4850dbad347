# The board's words in Spanish, model-translated from en.board.ftl.

## Small words

board-you = Tú
board-bot = Bot
board-the-ghost = fantasma
board-back = Atrás
board-next = Siguiente
board-cancel = Cancelar
board-continue = Continuar
board-enlarge = Ampliar
board-moment = Un momento…
board-face-down = Una carta boca abajo
board-kinds-character = Sospechosos
board-kinds-location = Lugares
board-kinds-object = Armas
board-your-hand = Tu mano
board-final-cards = Las cartas finales

## The strip

board-hour-of = Hora { $hour } de { $hours }
board-left = Tiempo restante: { $time }
board-clock-pause = En pausa
board-clock-asleep = Dormida
board-clock-sand = El reloj de arena espera
board-paused = El reloj está en pausa. Se reanuda en el menú.
board-resumed = El reloj vuelve a correr.
board-asleep = Nadie jugaba, así que la partida duerme.
board-reading = El reloj espera mientras alguien lee las reglas: { $names }
board-waiting-for = Esperando a { $names }
board-waiting-others = Esperando al resto
board-seats = Puestos
board-chip-found = cartas halladas: { $count } de { $of }
board-chip-guess = elección: { $card }
board-chip-thinking = aún sin elegir
board-chip-waits = espera una visión
board-chip-sent = enviada
board-chip-ready = hecho
board-chip-voted = ha votado
board-chip-bot = juega un bot
board-chip-host = organiza
board-chip-away = fuera; un bot cuida su puesto
board-chip-agree = apoyas su elección
board-chip-doubt = dudas de su elección
board-ghost-is = Fantasma: { $name }
board-host-is = Organiza: { $name }
board-clairvoyance = Clarividencia: { $count }
board-agrees-left = Fichas de apoyo restantes: { $count }
board-doubts-left = Fichas de duda restantes: { $count }
board-crows = Cuervos restantes: { $count }

## The lobby

board-no-game = Aquí no hay ninguna partida abierta.
board-room = Sala «{ $title }».
board-players = Participantes
board-free-chair = libre
board-invite-friends = Invita a tu gente
board-begin-when = Si nadie falta, empieza
board-ghost-by-lot = Si nadie se ofrece, el fantasma se elige por sorteo.
board-you-haunt = Eres el fantasma
board-takes-two = Hacen falta dos. Invita a alguien o añade un bot.
board-table-full = La mesa está llena
board-players-only = Solo quienes juegan pueden cambiarlo.
board-qr = El enlace, en código QR
board-present = En esta sala: { $names }
board-maybe-ghost = ¿fantasma?
board-lot-decides = El fantasma se sorteará.
board-offered-too = Alguien más se ofrece como fantasma, así que se sorteará.
board-asked-chair = ¿viene?
board-others-asked = Faltan las respuestas
board-in-again = Otra más: ¿te apuntas?
board-new-game-open = Hay una partida nueva. ¿Te apuntas?
board-wait-for-seat = Esperar un puesto
board-stop-waiting = Dejar de esperar
board-your-wait = Tu turno en la lista: { $turn }
board-waiting-list = En espera: { $names }.
board-many-waiting = En espera: { $count }.
board-waiting-first = Quien espera entra antes la próxima vez.
board-called-up = Ha quedado un puesto libre, y es tuyo.
board-seat-gone = Ya no tienes puesto en esta mesa.
board-wait-over = Ya no estás en la lista de espera.

## Who plays, and removing someone

board-is-in = tiene puesto
board-waits-as = número { $turn } en la lista de espera
board-not-answered = aún no ha respondido
board-remove-for-now = ¿Quitar a { $name } de esta mesa? Podrá volver a unirse.
board-remove-in-game = ¿Quitar a { $name } de esta partida? Un bot ocupará su puesto, y no podrá recuperarlo.

## Being away

board-be-away = Ausentarme…
board-away-how = Un bot puede cuidar tus puestos, en todas tus partidas con más gente, para que nadie te espere. ¿Cuánto tiempo?
board-away-over-days = Esto es para quienes juegan una partida por días.
board-is-away = fuera
board-away-until = fuera hasta: { $time }
board-you-are-away = Estás fuera hasta: { $time }.
board-gone-away = { $name } se ausenta, y un bot cuida su puesto.

## A first-timer's briefing

board-brief-psychic = Eres médium
board-brief-psychic-1 = Un fantasma asesinado conoce un sospechoso, un lugar y un arma para cada uno, pero solo habla con imágenes de sueños: visiones.
board-brief-psychic-2 = En cada ronda, llamada hora, elige la carta que sugiere tu visión. Hay siete horas para hallar las tres.
board-brief-psychic-3 = Coméntalo con el resto y echa una mano. Se gana o se pierde en equipo.
board-brief-held = Sin prisa: el reloj espera mientras lees, hasta dos minutos.
board-brief-two-seats = Con dos o tres jugadores, cada médium lleva dos puestos y no hay apuestas.
board-brief-ghost = Eres el fantasma
board-brief-ghost-1 = Cada médium debe hallar un sospechoso, un lugar y un arma, y solo tú sabes cuáles.
board-brief-ghost-2 = En cada ronda, llamada hora, envía a cada médium un sueño que sugiera su carta por un color, un objeto o un ambiente.
board-brief-ghost-3 = Guarda silencio hasta el final. Se gana o se pierde en equipo.
board-got-it = Entendido

## First steps, each pointed at on the board

board-learn-look = Un fantasma asesinado te envía sueños como pistas. ¿A qué sospechoso te recuerdan?
board-learn-guess = ¿Encaja? Elígelo.
board-learn-second = Elección hecha. Ahora tu segundo puesto, con su propia visión.
board-learn-visions = Todas estas visiones sugieren la misma carta. Toca una para verla en grande.
board-learn-visit = Se gana en equipo. Toca aquí para ver la visión y la elección de otra persona.
board-learn-bet = Apuesta. Si aciertas tus apuestas, verás más pistas en la final.
board-learn-ready = Toca «Hecho» para saber qué responde el fantasma.
board-learn-pick = Eres el fantasma y hablas con imágenes. Toca una que sugiera: { $card }.
board-learn-send = Envíala, o prueba otra.
board-learn-rivals = También puede elegir estas. Una buena pista no encaja con ninguna.
board-learn-crow = ¿Mala mano? Un cuervo la cambia.
board-learn-group = Uno de estos grupos es el culpable, y tú decides cuál. Toca uno.
board-learn-three = Ahora tres cartas: para su sospechoso, su lugar y su arma.
board-learn-vote = El fantasma sugiere ahora un grupo: el sospechoso, lugar y arma verdaderos. Toca el que encaje.

## Guessing

board-ghost-choosing = El fantasma elige
board-study-character = Mientras, toca los sospechosos para estudiarlos.
board-study-location = Mientras, toca los lugares para estudiarlos.
board-study-object = Mientras, toca las armas para estudiarlas.
board-vision-coming = Hay una visión en camino
board-no-vision = Al fantasma no le quedaban cartas
board-your-vision = Tu visión
board-vision-of = Visión: { $name }
board-more-visions = más visiones
board-ask-character = ¿Quién es tu sospechoso?
board-ask-location = ¿Cuál es tu lugar?
board-ask-object = ¿Cuál es tu arma?
board-tap-character = Toca un sospechoso para comparar
board-tap-location = Toca un lugar para comparar
board-tap-object = Toca un arma para comparar
board-guess-how = Elígela o toca otra. La carta grande se abre a pantalla completa.
board-goal = Tienes siete horas para hallar tu sospechoso, lugar y arma.
board-guess-ends = Elegir { $card } y cerrar la hora
board-two-seats = Llevas dos puestos, cada uno con sus cartas. Este: { $seat }.
board-one-card = Todas tus visiones sugieren una misma carta.
board-last-call = Último aviso: elige ya, o lo hará un bot.
board-pick-first = Toca antes una carta
board-guess = Elegir { $card }
board-change-to = Cambiar a { $card }
board-your-guess = Tu elección: { $card }
board-tried = Esta ya la probaste
board-is-taken = Alguien ya la ha hallado
board-locked = Último aviso: ya no hay cambios
board-taken = hallada
board-found-by = hallada por { $name }
board-guessed-by = elegida por { $names }
board-your-turn = Ha llegado tu visión
board-still-to-guess = Aún te falta elegir tu carta.
board-to-my-vision = Volver a mi visión
board-guess-first = Elige antes tu carta.
board-say-ready = Al acabar, toca «Hecho»
board-may-change = Las elecciones pueden cambiar hasta que acabe la hora.
board-doomed = Ya no se puede ganar. Sigue jugando, o termina la partida en el menú.
board-all-found = Las tres cartas halladas

## Betting

board-bet-or-ready = Apuesta o toca «Hecho»
board-bet-where = Toca a alguien arriba para apostar a su elección.
board-is-right = ¿Acierta { $name }?
board-bet-how = Acertar da 1 de clarividencia. Con { $two } y con { $three }, otra pista final.
board-bet-more = Ya tienes todas las pistas finales. Más sirve para desempatar.
board-withdraw-how = Toca otra vez para retirar tu ficha.
board-agree = Apoyo
board-doubt = Duda
board-no-guess-yet = Aún sin elegir: { $name }
board-to-their-guess = Volver a la elección de { $name }
board-tokens-later = No te quedan fichas de esas. Vuelven en la hora { $hour }.
board-tokens-gone = No te quedan fichas de esas.

## The ghost

board-show = { $name } busca: { $card }
board-show-how = Elige una imagen de tu mano que lo sugiera. No hables.
board-tap-hand = Toca una imagen de tu mano
board-target = solución
board-rival = rival
board-rivals = Rivales
board-sent-before = Ya enviado
board-send-to = Enviar a { $name }
board-send-several = Enviar { $count } a { $name }
board-sent-to = Enviado a { $name }
board-others-wait = Aún hay quien espera una visión.
board-next-seat = Siguiente: { $name }
board-select = Seleccionar
board-add = Otra más
board-add-how = Toca otra imagen para enviarlas juntas.
board-add-why = Una visión puede tener varias imágenes. Elige la primera.
board-unselect = Devolver
board-ghost-watches = Observa en silencio
board-watch-guesses = Ver las elecciones
board-crow = Cambiar cartas
board-crow-all = El cuervo se lleva toda tu mano, y robas de nuevo.
board-crow-some = El cuervo se lleva las cartas seleccionadas ({ $count }), y robas de nuevo.
board-crow-select = Selecciona antes las cartas que se llevará el cuervo.

## The answers

board-answers = Hora { $hour }: los resultados
board-strikes = Suena el reloj
board-skip-answers = Saltar
board-you-are-correct = ¡Has acertado! { $card }
board-you-are-wrong = Tu carta no es { $card }
board-is-correct = { $name } acierta: { $card }
board-is-wrong = { $name } falla: no es { $card }
board-no-guess = Sin elección
board-after-character = Ahora buscas tu lugar.
board-after-location = Ahora buscas tu arma.
board-after-object = ¡Ya tienes las tres!
board-after-wrong = Conservas tus visiones y recibes otra.
board-gains = Clarividencia, por apuestas y rapidez: { $gains }
board-tokens-back = Vuelven todas las fichas gastadas.
board-to-finale = Todas las cartas han aparecido. ¡A la final!
board-time-is-up = Ha pasado la última hora.

## The finale

board-groups = Grupos
board-group = grupo { $number } ({ $card })
board-choose-culprit = Elige al culpable
board-culprit-how = Elige un grupo y tres cartas: para su sospechoso, su lugar y su arma.
board-pick-group = Toca un grupo
board-three-cards = Elige cartas: { $count } de { $of }
board-accuse = Enviar: { $group }
board-ghost-culprit = El fantasma decide
board-study-groups = Uno de estos grupos es el culpable. Toca una carta para estudiarla.
board-ghost-vote = La mesa está votando
board-who-is-culprit = ¿Quién es culpable?
board-vote-secret = Cada pista sugiere una carta de ese grupo. No las comentes.
board-vote-open = Cada pista sugiere el sospechoso, lugar o arma de un grupo.
board-needs = Esta pista pedía { $count } de clarividencia
board-vote-for = Votar: { $group }
board-your-vote = Tu voto: { $group }
board-vote-change = Puedes cambiar tu voto hasta que llegue el último.
board-ready-vote = Hay que acordar un grupo. Si no, que cada cual vote y toque «Hecho».
board-votes-of = votos: { $names }
board-culprit-is = Culpable: { $group }

## The ending

board-votes-in = Ya están los votos
board-verdict = Veredicto: { $group }.
board-reveal = Revelar al culpable
board-won = ¡Victoria!
board-lost = Misterio sin resolver
board-ended = La sesión ha terminado
board-at-peace = El fantasma descansa
board-revealed = La verdad sale a la luz
board-hours-used = Horas usadas: { $count } de { $of }
board-culprit-was = Las pistas de arriba señalaban al culpable: { $cards }
board-solutions = Las cartas que debía hallar cada médium
board-what-was-meant = Qué quiso decir
board-meant = Esta visión quería decir: { $card }
board-none-sent = No se envió ninguna visión para esta carta
board-not-found = faltó
board-next-game = Siguiente

## Watching

board-watching = Estás mirando
board-away = Un bot ocupa tu puesto
board-take-back = Recuperar mi puesto
board-out = Solo puedes mirar esta partida
board-take-seat = Ocupar un puesto
board-no-seat = No hay puestos libres

## News

board-got-vision = Una visión para { $name }.
board-guesses = { $name } elige { $card }.
board-token-back = { $name } ha cambiado su elección y recuperas tu ficha.
board-crow-flew = Un cuervo alza el vuelo: el fantasma tiene cartas nuevas.
board-bot-took-seat = Ahora un bot juega por { $name }.
board-sat-down = { $name } ocupa el puesto de un bot.
board-motion = Propuesta de { $names }: { $what }. Puedes aceptarla en el menú.
board-motion-mine = Lo has pedido: { $what }. Decide quien organiza, o la mayoría.
board-motion-no-host = Lo has pedido: { $what }. Decide la mayoría.

## Talk

board-talk = Charla
board-talk-unread = Charla, sin leer: { $count }
board-talk-empty = Nadie ha hablado aún.
board-talk-solo = Los bots no hablan, pero aquí puedes escribir cualquier jugada. Prueba /help.
board-type = Habla, o escribe /help
board-type-ghost = El fantasma guarda silencio…
board-type-command = Escribe un comando
board-hush = ¡Chist! El fantasma solo habla con imágenes. Envíalo solo si no da pistas.
board-send-anyway = Enviar igual

## The menu

board-hours = Las horas jugadas
board-no-hours = Aún no ha terminado ninguna hora.
board-see-again = Volver a ver la hora { $hour }
board-supplies = Clarividencia { $count } · Apoyo { $agrees } · Duda { $doubts }
board-signs = Qué significa cada signo
board-sign-found = Cartas halladas: sospechoso, lugar y arma.
board-sign-guess = El número de la carta que elige. Toca el puesto para verla.
board-sign-ready = Espera las respuestas, o ya ha votado.
board-sign-crow = Cuervos: cuántas veces puede aún cambiar cartas el fantasma.
board-sign-eye = Clarividencia, por acertar apuestas y acabar pronto. En el final ves una pista, dos con { $two } y las tres con { $three }.
board-sign-agree = Tus fichas, para apostar a que otro acierta o falla. Las gastadas vuelven una vez, en la hora { $hour }.
board-in-words = Descripciones
board-commands = Comandos escritos
board-record = Tu historial
board-sound-on = Sonido activado
board-sound-off = Sonido desactivado
board-text-view = Vista de texto
board-skip = Saltar a alguien…
board-leave = Dejar mi puesto
board-skip-player = Saltar a { $name }
board-skip-how = Un bot juega por quien se retrasa, o la votación sigue sin su voto.
board-asked-by = { $what } ({ $names })
board-confirm-close = ¿Cerrar esta partida sin empezar, para toda la mesa?
board-confirm-leave = Un bot ocupará tu puesto hasta que vuelvas o alguien lo pida.
board-confirm-leave-lobby = ¿Dejar tu puesto? Sigues en la sala, y puedes volver a unirte.
board-sure-leave = Sí, salir
board-forget = Olvídame
board-forgotten = Se han borrado tu nombre, tus mensajes y tu historial.

## Said by the service

scene-unreadable = La página envió algo ilegible, así que no se ha hecho nada. Prueba a recargarla.
scene-setting-difficulty = Dificultad
scene-setting-pace = Ritmo
scene-setting-rules = Reglas
scene-setting-weekends = Fines de semana
scene-setting-zone = Zona horaria
scene-setting-deck = Mazo
scene-setting-language = Idioma
scene-builtin = Mazo incluido
scene-difficulty-easy = pocas cartas
scene-difficulty-medium = más cartas
scene-difficulty-hard = aún más cartas
scene-rules-standard = para jugar a distancia
scene-rules-rulebook = como en el de mesa
scene-weekends-on = El tiempo corre a diario
scene-weekends-off = Para el fin de semana
scene-pace =
    { $pace }
    { $time } para elegir
scene-reason = { $same ->
    [true] El fantasma vio esto en ambas: { $seen }.
   *[false] Con «{ $seen }», el fantasma quería sugerir «{ $meant }».
}
scene-reason-none = Era lo mejor de una mala mano.
scene-abstained = Los bots y los saltados no votan.
scene-commands =
    Cada jugada también se puede escribir. Nadie más ve tus comandos.

    <b>Médiums:</b> `guess 3`, `agree red`, `doubt red`, `withdraw red`, `ready`, `vote 2`
    <b>Fantasma:</b> `vision red 1 4`, `crow`, `culprit 2 1 4 6`
    <b>Mirar:</b> `card place 3`, `describe`, `recap`, `rules`, `stats`
    <b>Dirigir:</b> `pause`, `resume`, `extend`, `skip red`, `end`
    <b>Ajustar:</b> `settings hourglass 90s`, `settings zone Madrid`
scene-company-commands =
    <b>La mesa:</b> `ghost`, `ghost off`, `leave`, `remove Kim`
    <b>Tú:</b> `away 3d`, `away off`, `next`
