# Spanish, model-translated from en.ftl. It says "tú", and "ustedes" and "vosotros" are avoided.
# No word agrees with a player's gender.

language-name = Español
language-names = Español castellano Spanish

## Small words

title = 🕯 <b>Mysterium</b>
heading = <b>{ $words }</b>
group-red = Rojo
group-blue = Azul
group-green = Verde
group-yellow = Amarillo
group-purple = Morado
group-white = Blanco
group-decoy-1 = Señuelo 1
group-decoy-2 = Señuelo 2
seat = { $seat } · { $player }
bot = 🤖 un bot
bot-for = 🤖 por { $person }
bot-label = { $colour } (bot)
someone = Alguien
candidate = { $number }, { $name }
kinds = { $kind ->
    [character] Sospechosos
    [location] Lugares
   *[object] Armas
}
visions = Visiones
your-hand = Tu mano
final-cards = Las cartas finales
mark-new = nueva
mark-ruled-out = descartada
mark-right = acierto
mark-wrong = fallo
your-chat = tu chat
solo-game = En solitario
seconds = { $count } s
minutes = { $count } min
hours = { $count } h
days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}

## Buttons

button-join = Unirme
button-ghost = Ser fantasma
button-leave = Salir
button-addbot = Añadir bot
button-dropbot = Quitar bot
button-settings = Ajustes
button-begin = Empezar
button-open-private = Abrir el chat privado
button-back = Volver a la mesa
button-enlarge = 🔍 Ampliar
button-ready = Hecho
button-more = Más…
button-send = Enviar
button-send-to = Enviar a { $seat }
button-crow = 🐦 Cuervo ({ $crows })
button-my-cards = Ver mis cartas
button-my-move = Ver mi jugada
button-again = Otra partida
button-withdraw = Retirar de { $seat }
button-status = Estado
button-hand = Mis cartas
button-describe = Describir
button-recap = Resumen
button-pause = Pausar
button-resume = Reanudar
button-extend = Más tiempo
button-skip = Saltar a { $seat }
button-skip-ghost = Saltar al fantasma
button-end = Terminar la partida
button-second = De acuerdo
button-take-seat = Ocupar el puesto
button-wake = Despertar la partida
button-sure-crow = Sí, soltar el cuervo
button-sure-end = Sí, terminarla
button-sure-forgetme = Sí, olvídame
button-new = Nueva partida
button-rules = Cómo se juega
button-solo = Jugar en solitario
button-solo-ghost = Solitario de fantasma
button-as-myself = Hacerlo en mi nombre

## The lobby

three-lines =
    Una persona es el fantasma, y solo habla con imágenes de sueños.
    El resto son médiums, con 7 rondas, llamadas horas, para hallar cada cual un sospechoso, un lugar y un arma.
    Al final se vota al culpable, y se gana o se pierde en equipo.
lobby-players = <b>Participantes: { $count } de { $most }</b>
lobby-player = { $ghost ->
    [true] 👻 { $player }, el fantasma
   *[false] 🔮 { $player }
}
lobby-call = { $enough ->
    [true] Toca <b>Unirme</b> para jugar. Cuando no falte nadie, toca <b>Empezar</b>.
   *[false] Toca <b>Unirme</b> para jugar. Hacen falta dos, y un bot cuenta.
}
lobby-unreachable = ⚠️ { $players }: falta tocar <b>Abrir el chat privado</b> y pulsar Iniciar para recibir mis secretos.
lobby-empty = No queda nadie, así que la sala se cierra.
lobby-shown = La partida no ha empezado. La sala está en el grupo.
difficulty-easy = Fácil
difficulty-medium = Media
difficulty-hard = Difícil
rules-standard = Reglas estándar
rules-rulebook = Reglas de la caja
pace-live = En vivo
pace-relaxed = Sin prisa
pace-days = Por días
hourglass-of = ⏳ { $duration } para elegir
deck-named = 🎴 { $deck }
deck-builtin = 🎴 Mazo incluido
opened = La sala está abierta.
joined = Ya estás dentro. Vuelve a la mesa.
joined-unreachable = Ya estás dentro. Un paso más: abre nuestro chat privado y pulsa Iniciar.
volunteered = Serás el fantasma.
left = Has salido de la partida.
bot-added = { $count ->
    [1] Se ha unido un bot.
   *[other] Se han unido { $count } bots.
}
bot-removed = Se ha ido un bot.
begun = Comienza la sesión.
briefing-ghost =
    👻 <b>Eres el fantasma.</b>
    Cada médium debe hallar una carta. Envíale sueños que la sugieran por un color, una forma, un objeto o un ambiente.
    🤫 Guarda silencio: ni palabras, ni emojis, ni reacciones.
briefing-psychic =
    🔮 <b>Eres médium: { $seats }</b>{ $count ->
        [one] {""}
       *[other] {" "}(juegas los dos puestos)
    }
    El fantasma te enviará sueños. Toca el número de la carta a la que te recuerden.
    Halla tu sospechoso, luego tu lugar y luego tu arma. Coméntalo con el resto: se gana en equipo.

## The table

clock = 🕰 <b>Hora { $hour } de { $hours }</b>
ghost-and-crows = 👻 { $ghost } · { $crows ->
    [one] 1 cuervo
   *[other] { $crows } cuervos
}
supplies = 👁 { $clairvoyance } · 👍{ $agrees } 👎{ $doubts }
ghost-is-choosing = { $phase ->
    [culprit] 👻 El fantasma ({ $ghost }) elige en privado al culpable y tres cartas finales.
   *[visions] 👻 El fantasma ({ $ghost }) elige las visiones en privado.
}
waiting-for = Esperando a { $players }.
deadline = Plazo: { $time }
paused = ⏸ El reloj está en pausa.
asleep = 💤 La partida duerme.

## An hour

vision = <b>Hora { $hour }: una visión para</b> { $seat }
vision-ask = { $count ->
    [one] ¿A qué { $kind ->
        [character] sospechoso
        [location] lugar
       *[object] arma
    } apunta este sueño? Toca su número.
   *[other] Todos estos sueños apuntan a { $kind ->
        [character] un mismo sospechoso
        [location] un mismo lugar
       *[object] una misma arma
    }. Toca su número.
}
vision-empty = Al fantasma no le quedan cartas en esta hora.
hourglass-turned = ⏳ <b>Hora { $hour }: toca adivinar</b>
hourglass-warning = ⌛ <b>Hora { $hour }: se acaba el tiempo</b>
hourglass-last-call = 🔔 <b>Hora { $hour }: último aviso</b>
hourglass-over = ⌛ Hora { $hour }
hourglass-ask = { $small ->
    [true] Toca una carta bajo cada una de tus visiones, y luego <b>Hecho</b>.
   *[false] Toca una carta bajo tu visión. Aquí aparecerán las apuestas sobre las demás.
}
last-call-ask = Se acabó el tiempo. Toca ya un número bajo tu visión, o un bot elegirá por ti.
guess = { $seat } → { $card }
guess-missing = { $seat } → …
you-point = { $two ->
    [true] { $seat } señala la { $number }: { $name }.
   *[false] Señalas la { $number }: { $name }.
}
you-agree = Apoyas a { $seat }. 👍 restantes: { $left }.
you-doubt = Dudas de { $seat }. 👎 restantes: { $left }.
you-withdraw = Retiras tu ficha de { $seat }.
you-are-ready = Anotado: has terminado.
token-returned = { $seat } ha cambiado su elección y recuperas tu ficha. Ponla otra vez si quieres, y toca Hecho.
answers = <b>Hora { $hour }: los resultados</b>
answer = { $right ->
    [true] ✅ { $seat }: { $card }{ $done ->
        [true] . ¡Ya tiene las tres!
       *[false] {""}
    }
   *[false] ❌ { $seat }: no es { $card }
}
answer-missing = ➖ { $seat }: sin elección
alt-answer = { $seat }: { $right ->
    [true] acierto.
   *[false] fallo.
}
tokens-paid = 👁 Clarividencia por apostar bien: { $gains }
tokens-unpaid = 👁 Ninguna apuesta ha acertado.
finished-early = 👁 Clarividencia por acabar pronto: { $gains }
tokens-return = Vuelven todas las fichas gastadas.
clock-strikes = 🕰 Empieza la <b>hora { $hour } de { $hours }</b>.
all-found = 🎉 <b>Todas las cartas han aparecido. ¡A la final!</b>
doomed = No quedan horas para hallar todas las cartas, así que ya no se puede ganar. Se puede seguir por gusto, o terminar y ver las soluciones.

## The ghost

selected = Selección: { $places }
selected-none = No hay nada seleccionado.
vision-sent = { $count ->
    [one] Una carta enviada
   *[other] { $count } cartas enviadas
} a { $seat }.
confirm-crow = El cuervo se lleva { $count ->
    [one] una carta
   *[other] { $count } cartas
} de tu mano, y robas de nuevo. { $crows ->
    [one] Es el último.
   *[other] Tienes { $crows }.
}
confirm-below = Confírmalo en el mensaje nuevo.
crow-sent = El cuervo ha volado. Aquí tienes tus cartas nuevas.
crow-flew = 🐦 Un cuervo alza el vuelo: el fantasma tiene cartas nuevas. { $crows ->
    [0] No quedan cuervos.
    [one] Queda un cuervo.
   *[other] Quedan { $crows } cuervos.
}
culprit-chosen = Culpable: { $group }
culprit-sent = Cartas finales enviadas. Ahora toca votar.

## The finale

finale = 🗳 <b>¿Quién es culpable?</b>
finale-secret = El fantasma ha enviado tres cartas para un grupo: su sospechoso, su lugar y su arma. Mira las tuyas en privado, no las cuentes y toca un número. El voto es secreto.
finale-mine = { $count ->
    [one] Tu clarividencia te muestra una de las tres cartas finales.
    [2] Tu clarividencia te muestra dos de las tres cartas finales.
   *[other] Tu clarividencia te muestra las tres cartas finales.
} Cada una sugiere el sospechoso, el lugar o el arma de un mismo grupo. Toca su número y no comentes tus cartas.
finale-open = Las tres cartas sugieren un grupo: su sospechoso, su lugar y su arma, en cualquier orden. { $players ->
    [2] Toca su número.
   *[other] Coméntalo y toca su número. Si no hay acuerdo, que cada cual toque <b>Hecho</b>.
}
have-voted = Ya hay voto de: { $players }.
vote = { $player } → { $group }
you-vote = Votas por { $group }.{ $open ->
    [true] {" "}Puedes cambiarlo hasta que llegue el último voto.
   *[false] {""}
}
ending = { $result ->
    [won] 🌅 <b>¡Victoria! El fantasma descansa en paz</b>
    [lost] 🌑 <b>El misterio queda sin resolver</b>
   *[ended] 🕯 <b>La sesión ha terminado</b>
}
tie-break = Hay empate y decide { $seat }, que { $rule ->
    [clairvoyance] tiene más clarividencia.
    [hour] terminó antes.
   *[seat] va antes en la mesa.
}
verdict = Veredicto: { $group }
nobody-voted = Nadie ha votado.
out-of-time = Ha pasado la séptima hora y aún faltan cartas.
culprit = Culpable: <b>{ $character }</b> · { $location } · { $object } (grupo { $group })

## Hints in a solo game

tip = 💡 { $tip }
tip-vision = Busca un color, un objeto o un ambiente en común.
tip-tokens = Tienes pocas apuestas; vuelven en la hora 4. Acertarlas y terminar pronto da clarividencia 👁: con 5 verás dos de las tres cartas finales del fantasma, y con 7, todas.
tip-answers = Quien acierta pasa a su siguiente carta. Quien falla conserva sus visiones y recibe otra.
tip-ghost = Una buena pista encaja con su carta y con ninguna otra. Más vale una clara que tres vagas. Un cuervo cambia una mala mano.
tip-culprit = Puede que alguien vea solo una de tus tres cartas: haz que todas cuenten.
tip-vote = Los bots te dejan el voto, así que tú decides. No hace falta explicar cada carta: ¿qué grupo encaja mejor?

## Steering and absence

done = Hecho.
paused-by = ⏸ { $player } ha pausado el reloj. Se guarda el tiempo restante.
resumed-by = ▶️ { $player } ha reanudado el reloj.
extended-by = ⏳ { $player } ha añadido { $duration }.
skipped-by = ⏭ { $player } ha saltado a { $whom }. { $voting ->
    [true] La votación sigue sin su voto.
   *[false] Un bot hace la jugada.
}
ended-by = { $player } ha terminado la partida.
confirm-end = ¿Terminar la partida para toda la mesa y mostrar las soluciones?
motion = { $player } propone { $verb ->
    [pause] pausar
    [resume] reanudar
    [extend] añadir tiempo
    [skip] saltar a quien se retrasa
   *[end] terminar la partida
}. { $hosted ->
    [true] Debe aceptarlo quien organiza, o
   *[false] Hace falta el acuerdo de
} { $missing ->
    [one] una persona más.
   *[other] { $missing } personas más.
}
motion-counted = Anotado. { $hosted ->
    [true] Debe aceptarlo quien organiza, o
   *[false] Hace falta el acuerdo de
} { $missing ->
    [one] una persona más.
   *[other] { $missing } personas más.
}
more = ¿Qué quieres hacer?
nudge = { $phase ->
    [vote] 🗳 { $players }: la mesa espera tu voto.
   *[visions] 👻 { $players }: la mesa espera tus cartas. Tu pantalla está en nuestro chat privado.
}
reminder = ⏰ <b>Te toca en Mysterium</b>
reminder-over = ⏰ Este recordatorio ya pasó.
moved-for = { $phase ->
    [vote] Se acabó el tiempo: la votación se cierra sin { $players }.
   *[other] Se acabó el tiempo: un bot juega por { $players }.
}
left-the-game = 🤖 { $player } se ha ido. Un bot ocupa su puesto hasta que vuelva o alguien lo pida.
psychic-replaced = 🤖 { $player } ha faltado dos horas. Un bot ocupa su puesto hasta que vuelva o alguien lo pida.
ghost-replaced = 🤖 El fantasma no responde, así que un bot lo releva hasta que vuelva { $player }.
new-host = Ahora organiza { $player }.
sat-down = { $ghost ->
    [true] 👻 { $player } pasa a ser el fantasma.
   *[false] 🔮 { $player } ocupa el puesto de un bot.
}
fell-asleep = 💤 Nadie juega, así que la partida se ha dormido. Cualquier participante puede despertarla en 30 días.
closing-soon = 💤 Esta partida lleva semanas parada. Si nadie la despierta, se cerrará: { $time }
closed-idle = { $begun ->
    [true] Esta partida llevaba 30 días parada y se ha cerrado.
   *[false] Nadie empezó esta partida y su sala se ha cerrado. `new` abre otra.
}
cannot-reach = ⚠️ { $player }, no puedo escribirte en privado. Abre nuestro chat para ver tus cartas.
cut-off = ⚠️ No puedo escribir en { $chat }.
cut-off-private = ⚠️ No puedo enviar un mensaje privado a { $player }.
cause-removed = Ya no estoy en ese chat. Añádeme de nuevo.
cause-muted = No tengo permiso para escribir allí. Quien lo administra puede dármelo.
cause-no-photos = El grupo no me deja enviar fotos, y este es un juego de imágenes. Quien lo administra puede permitirlas en los permisos del grupo, o hacerme administrador.
cause-topic-closed = Ese tema está cerrado. Quien administra el grupo puede reabrirlo.
cause-topic-gone = Parece que ese tema se ha eliminado. Si es así, una nueva partida necesita otro tema.
cause-chat-gone = Ese chat se ha eliminado, así que una nueva partida necesita otro.
cause-archived = Ese canal está archivado. Desarchívalo e invítame de nuevo.
cause-restricted = Lo impide un ajuste del espacio de trabajo o de la aplicación ({ $said }). Quien lo administra puede cambiarlo.
cause-quota = El espacio de trabajo ha alcanzado su límite de mensajes. Quien lo administra puede revisarlo.
cause-unknown = Mi mensaje se rechaza una y otra vez, con estas palabras: «{ $said }». Quien gestiona este bot quizá sepa más.
cause-failing = El envío falla una y otra vez ({ $said }). Sigo intentándolo.
cause-our-fault = No he podido preparar un mensaje, por un fallo mío. Quien gestiona este bot lo encontrará en el registro.
cut-off-then-resume = ⏸ La partida está en pausa. Toca <b>Reanudar</b> cuando pueda escribir, y enviaré lo que falta.
cut-off-then-resume-event = ⏸ El evento está en pausa. Cuando pueda escribir, usa `event resume` en su canal.
cut-off-then-status = Cuando pueda escribir, usa allí `status` para ver lo que falta.
cut-off-lost-ending = No se ha podido mostrar el final de una mesa en su hilo.
message-left-out = ⚠️ Lo siento, no he podido enviar aquí uno de mis mensajes. `status` y `recap` muestran cómo va la partida.
time-given-back = 🔌 Estuve fuera { $duration } y he sumado ese tiempo al reloj. Si algún toque quedó sin respuesta, repítelo.
apology = Perdona, algo falló por mi parte y eso no se hizo. La partida está intacta.
apology-paused = ⚠️ Perdón, algo falló por mi parte y el reloj está en pausa. `resume` lo reanuda.
too-fast = Son demasiados comandos a la vez. Espera unos segundos.
not-allowed = Este bot es privado y no juega en este chat.
anonymous = No sé quién escribe como admin en modo anónimo. Usa los botones, por favor.

## Showing

shown = Aquí está.
sent-privately = Te lo he enviado en privado.
describe-seat = { $seat } busca { $kind ->
    [character] un sospechoso
    [location] un lugar
   *[object] un arma
} entre { $numbers }.
describe-vision = { $new ->
    [true] Visión nueva.
   *[false] Visión anterior.
} { $card }
recap = { $hours ->
    [0] <b>No ha terminado ninguna hora desde tu última jugada.</b>
    [one] <b>Ha terminado una hora desde tu última jugada.</b>
   *[other] <b>Han terminado { $hours } horas desde tu última jugada.</b>
}
games = { $count ->
    [0] No estás en ninguna partida. Escribe `new` en un grupo, o `solo` aquí.
   *[other] <b>Tus partidas</b>
}
games-entry = { $mine ->
    [true] 🔔 { $chat }: <b>te toca</b>
   *[false] • { $chat }: { $hour ->
        [0] en la sala
       *[other] hora { $hour } de { $hours }
    }
}
which-game = ¿Para qué partida es?
confirm-forgetme = Borraré para siempre tu nombre, identificadores, ajustes e historial. Un bot ocupará tu puesto en las partidas en curso.
forgotten = Te he olvidado. Si vuelves a escribirme, empezaremos de cero.

## Settings

settings-chat = { $lobby ->
    [true] ⚙️ <b>Ajustes de esta partida y las siguientes</b>
   *[false] ⚙️ <b>Ajustes de la próxima partida</b>
}
settings-chat-help =
    A más dificultad, más cartas entre las que elegir. Las reglas de la caja dan más tiempo y cambian los cuervos.
    Zona horaria: { $zone }. También puedes escribir `settings hourglass 90s` o `settings zone Madrid`.
settings-mine =
    ⚙️ <b>Tus ajustes</b>
    En las partidas por días no te llega nada en tus horas de silencio.
    Zona horaria: { $zone }. También puedes escribir `settings zone Madrid` o `settings quiet 23-7`.
weekends-on = Jugar el finde
weekends-off = Parar el finde
reminders-on = Con avisos
reminders-off = Sin avisos
quiet-hours = 🌙 { $hours }
quiet-off = Sin horas de silencio

## Help

help-start = { $private ->
    [true] Aprende en cinco minutos con bots, o añádeme a un grupo para jugar en compañía.
   *[false] De 2 a 7 personas, en media hora o a lo largo de días.
}
rules =
    🕯 <b>Cómo se juega</b>

    Se gana o se pierde en equipo. El <b>fantasma</b> conoce el sospechoso, el lugar y el arma de cada médium, y solo habla con imágenes.

    <b>Cada hora</b> (hay 7)
    1. El fantasma da a cada médium una visión: una o más cartas de sueño.
    2. La mesa comenta, y cada médium señala la carta que le sugiere su visión. Puedes cambiar de idea mientras quede tiempo.
    3. Con cuatro personas o más, apuesta 👍 o 👎 a las elecciones ajenas. Cada acierto da 1 de clarividencia. Las fichas gastadas vuelven en la hora 4.
    4. Si aciertas, pasas a tu siguiente carta. Si fallas, conservas tus visiones y recibes otra. Terminar pronto también da clarividencia.

    El fantasma puede soltar un cuervo para cambiar una mala mano, pocas veces por partida.

    <b>La final</b>
    Si tras 7 horas cada médium tiene sus tres cartas, cada trío forma un grupo. El fantasma elige uno como culpable y da tres últimas cartas: para su sospechoso, su lugar y su arma.
    La clarividencia decide cuántas ves: dos desde 5 y tres desde 7 (con seis o siete personas, desde 7 y 10). El voto es secreto. El grupo más votado es el veredicto, y desempata quien tenga más clarividencia.

    Con dos o tres personas, cada médium juega dos puestos, no hay fichas y la final es abierta.

## What can be done now

next-join = Toca Unirme para jugar.
next-begin = Toca Empezar cuando no falte nadie.
next-watch = Puedes mirar, u ocupar el puesto de un bot con `join`.
next-return = `join` te devuelve tu puesto.
next-give = Elige cartas en tu pantalla (`hand`) y envíalas.
next-ghost-waits = Ahora juega el resto de la mesa.
next-guess = Toca un número bajo tu última visión.
next-ready = Toca Hecho cuando termines.
next-vote = Vota con el número de un grupo; `hand` muestra tus cartas.
next-wait-ghost = El fantasma está eligiendo cartas.
next-wait-others = Espera al resto.
next-wait-votes = Tu voto ya cuenta.

## Refusals

refused-no-game = { $private ->
    [true] No estás en ninguna partida. Prueba `solo`, o escribe `new` en un grupo.
   *[false] Aquí no hay partida. `new` abre una.
}
refused-game-open = { $begun ->
    [true] Aquí ya hay una partida. `status` la muestra y `end` la termina.
   *[false] Aquí ya hay una sala. `join` te da un puesto y `status` la muestra.
}
refused-game-over = Ese botón es de una partida terminada.
refused-old-button = Ese botón es de un paso anterior.
refused-groups-only = Escribe `new` en un chat de grupo en el que yo esté, o juega aquí con `solo`.
refused-private-only = En solitario se juega en nuestro chat privado. Aquí, prueba `new` y añade un bot.
refused-nothing-to-repeat = No hay partida anterior que repetir. `new` abre una.
refused-not-begun = La partida no ha empezado.
refused-begun = La partida ya ha empezado.
refused-not-playing = No estás en esta partida.
refused-away = Un bot ocupa tu puesto.
refused-no-briefing = Ahora el reloj no puede esperar a que leas.
refused-table-full = La mesa está llena: caben { $most }.
refused-no-bots = No hay ningún bot que quitar.
refused-too-few = Hacen falta dos. Espera a alguien o añade un bot.
refused-unreachable = Aún no puedo escribir en privado a { $players }. Falta abrir mi chat y pulsar Iniciar.
refused-open-private = A eso respondo en privado. Abre nuestro chat y pulsa Iniciar.
refused-no-free-seat = Ahora no hay puestos libres.
refused-psychic-as-ghost = Quien es médium no puede ser el fantasma de esta partida.
refused-ghost-as-psychic = Has visto la pantalla del fantasma: no puedes ser médium en esta partida.
refused-too-many-games = Un chat puede abrir { $most } partidas por hora. Prueba más tarde.
refused-too-many-tables = Ya estás en { $most } partidas. Sal antes de alguna.
refused-ghost-only = Eso solo lo hace el fantasma.
refused-psychics-only = Eso solo lo hace quien es médium.
refused-not-now = { $phase ->
    [visions] Ahora no: el fantasma está dando visiones.
    [hourglass] Ahora no: las visiones están dadas y toca adivinar.
    [last-call] Ahora no: es el último aviso, y solo elige quien aún no lo ha hecho.
    [culprit] Ahora no: el fantasma está eligiendo al culpable.
    [vote] Ahora no: se está votando.
   *[over] La partida ha terminado.
}
refused-empty-seat = Nadie juega con { $seat } en esta partida.
refused-seat-finished = { $seat } ya tiene sus tres cartas.
refused-vision-given = { $seat } ya tiene la visión de esta hora.
refused-no-cards = Elige antes al menos una carta.
refused-card-twice = Cada carta se juega una sola vez.
refused-not-in-hand = En tu mano no hay carta { $number }.
refused-empty-hand = Tu mano está vacía.
refused-no-crows = No te quedan cuervos.
refused-no-crow-this-hour = Ya has usado el cuervo de esta hora.
refused-crow-takes-all = Con estas reglas el cuervo se lleva toda la mano: escribe solo `crow`.
refused-not-your-seat = Esos números son para { $seat }.
refused-no-vision-yet = { $seat } aún no tiene visión en esta hora.
refused-locked = Es el último aviso, y tu elección ya no cambia.
refused-no-such-number = No hay carta { $number }: elige de 1 a { $most }.
refused-taken = Alguien ya ha hallado la { $number }.
refused-ruled-out = Ya probaste la { $number }, y no era.
refused-guess-first = Elige antes tu carta.
refused-no-tokens-here = Con dos o tres personas no hay fichas.
refused-own-guess = No puedes apostar a tu propia elección.
refused-no-guess-there = { $seat } aún no ha elegido.
refused-guess-changed = { $seat } ahora señala la { $card }, así que no se puso la ficha.
refused-no-agree-tokens = No te quedan 👍.
refused-no-doubt-tokens = No te quedan 👎.
refused-no-token-there = No tienes ficha en { $seat }.
refused-three-cards = Elige exactamente tres cartas.
refused-no-culprit = Elige antes el grupo culpable.
refused-just-vote = En el voto secreto no hay que tocar Hecho.
refused-vote-first = Vota primero.
refused-secret = ¡Chist, eso lo lee cualquiera! Usa los botones o escríbemelo en privado.
refused-which-game-short = Estás en varias partidas. Escríbelo con números y te preguntaré en cuál.
refused-not-yours-to-steer = Eso es para quienes juegan o administran el chat.
refused-already-paused = El reloj ya está en pausa.
refused-not-paused = El reloj no está en pausa.
refused-nothing-to-extend = No hay ningún reloj en marcha.
refused-not-awaited = La mesa no espera a { $player }.
refused-forgetme-typed = Esto borra para siempre tu nombre, ajustes e historial. Para seguir, escribe `forgetme yes`.

## A platform's menu of commands

menu-about = Un juego de sueños y deducción para 2 a 7 personas. Añádeme a un grupo o juega aquí en solitario.
menu-new = Abrir una partida en este chat
menu-solo = Jugar en solitario
menu-status = Ver cómo va la partida
menu-hand = Ver tus cartas o visiones
menu-recap = Ponerte al día
menu-pause = Parar el reloj
menu-resume = Reanudar el reloj
menu-settings = Cambiar dificultad, ritmo o idioma
menu-end = Terminar la partida
menu-games = Ver tus partidas
menu-stats = Ver tu historial
menu-rules = Leer cómo se juega
menu-help = Ver todos los comandos
