## Settings that were changed

setting-now = Cambiado, para esta partida y las siguientes: { $what }.
setting-next = Cambiado: { $what }. Se aplica desde la próxima partida.
setting-mine = Cambiado, desde ahora: { $what }.
setting-needs-zone = Cambiado: { $what }. Esas horas son UTC hasta que indiques tu zona, como en `settings zone Madrid`.
changed-zone = zona horaria { $zone }
changed-quiet = horas de silencio { $hours }

## Words that cannot be read

refused-no-such-group = Indica un grupo por su color, o con un número de 1 a { $most }.
refused-no-such-seat = No veo ningún puesto en «{ $words }». Usa un color o un nombre.
refused-which-seat = ¿Qué puesto? Añade su color, por ejemplo rojo.
refused-which-of-yours = ¿Para { $first } o { $second }? Añade el color, como en `guess 3 red`.
refused-no-such-card = No veo ninguna carta llamada «{ $words }». Usa su número.
refused-which-card = ¿Qué carta? Prueba `card suspect 3`, `card place 3` o `card weapon 3`.
refused-several-cards = Hay más de una carta llamada «{ $words }». Escribe su número.
refused-which-number = Indica una carta, de 1 a { $most }, como en `guess 3`.
refused-no-such-option = No conozco «{ $words }». Usa easy, medium, hard, standard, rulebook, live, relaxed, days o un tiempo como 90s.
refused-duration = El reloj de arena dura de 10 segundos a 7 días, así que «{ $words }» no vale.
refused-no-such-setting = Aquí no hay ningún ajuste «{ $words }». Los ajustes de aquí son: { $names }.
refused-no-such-value = Elige entre: { $values }.
refused-no-such-zone = No conozco «{ $words }». Prueba con una gran ciudad cercana o un desfase como +2.
refused-quiet-hours = Indica dos horas, como en `settings quiet 22-8`, o `settings quiet off`.
refused-unread-group = «{ $words }» no indica un solo grupo. Usa su color o un número de 1 a { $most }.
refused-no-such-person = No veo aquí a nadie con el nombre «{ $words }».
refused-whom = ¿A quién? Añade su nombre.
refused-which-person = «{ $words }» puede ser: { $names }. ¿Quién?
refused-one-card = «{ $words }» es más de una carta. Indica solo una.
refused-unread-range = No entiendo «{ $words }» como cartas. Escribe un intervalo como 1-3 y una lista como 1 3 5.
refused-said-twice = ¿«{ $first }» o «{ $words }»? Indica solo una opción.
refused-no-solo-option = No puedo usar «{ $words }». En solitario no hay reloj. Usa ghost, psychic, easy, medium, hard, standard o rulebook.
refused-how-long = ¿Cuánto tiempo? Escribe 90s, 5m, 12h o 2d.
refused-unread-duration = No entiendo «{ $words }» como duración. Escribe 90s, 5m, 12h o 2d.
refused-unread-value = No conozco «{ $words }». Elige entre: { $values }.
refused-which-zone = Añade una gran ciudad cercana, como en `settings zone Madrid`.
refused-unread-quiet = No entiendo «{ $words }». Indica dos horas, como en `settings quiet 22-8`, o `settings quiet off`.
refused-no-question = Ahora no espero ningún número tuyo, así que no he hecho nada con «{ $words }».
refused-bare-vision = Una visión no se puede retirar, así que «{ $words }» no basta. Indica el puesto y las cartas, como en `vision red 1 4`.
refused-bare-culprit = Las cartas finales no se pueden retirar, así que «{ $words }» no basta. Escribe el grupo y tres cartas, como en `culprit 2 1 4 6`.
refused-near-miss = ¿Querías decir { $command }?
refused-unknown = No conozco ese comando. `help` los muestra todos.
refused-too-long = Un comando tiene como mucho { $most } caracteres.
refused-spare-words = { $command } no admite «{ $words }», así que no he hecho nada.

## Words that people type, on one line with commas between them. Case and accents do not matter.

typed-filler = por favor, porfa, gracias, ahora, ahora mismo, ya, el, la, los, las, este, esta, juego, partida
typed-on = activar, activado, activados
typed-off = no, desactivar, desactivado, desactivados, ninguno
typed-yes = sí
typed-small = a, al, y, con, para, por, de, del, en, durante, número, carta, cartas, grupo
typed-and = y
typed-through = a, al, a las, a la, hasta, hasta las
typed-default = predeterminado, por defecto
typed-ghost = fantasma
typed-psychic = médium
typed-red = rojo, roja
typed-blue = azul
typed-green = verde
typed-yellow = amarillo, amarilla
typed-purple = morado, morada, violeta, púrpura
typed-white = blanco, blanca
typed-character = sospechoso, sospechosa, sospechosos, personaje
typed-location = lugar, lugares
typed-object = arma, armas, objeto
typed-easy = fácil
typed-medium = media, medio
typed-hard = difícil
typed-standard = reglas estándar, estándar
typed-rulebook = reglas de la caja, caja, reglamento
typed-live = en vivo, vivo, en directo
typed-relaxed = sin prisa, relajado, relajada
typed-days = por días, días
typed-unit-second = seg
typed-unit-minute = mins
typed-unit-hour = hs
typed-unit-day = día
typed-unit-week = semana
typed-one = un, una
typed-half-hour = media hora
typed-in = en, dentro de
typed-at = a las, a la, las
typed-am = de la mañana, de la madrugada
typed-pm = de la tarde
typed-night = de la noche
typed-noon = mediodía
typed-midnight = medianoche
typed-every = cada, todos los
typed-weekly = semanal, semanalmente, cada semana, todas las semanas
typed-fortnightly = quincenal, cada dos semanas, cada 2 semanas, cada quince días
typed-monthly = mensual, mensualmente, cada mes, todos los meses
typed-today = hoy
typed-tomorrow = mañana
typed-in-two-days = pasado mañana
# Seven, from Monday: other forms than a calendar’s.
typed-weekdays = lunes, martes, miércoles, jueves, viernes, sábado, domingo
