## Settings that were changed

setting-now = Cambiado, para esta partida y las siguientes.
setting-next = Cambiado. Se aplica desde la próxima partida.
setting-mine = Cambiado, desde ahora.
setting-needs-zone = Cambiado. Esas horas son UTC hasta que indiques tu zona, como en `settings zone Madrid`.

## Words that cannot be read

refused-no-such-group = Indica un grupo por su color, o con un número de 1 a { $most }.
refused-no-such-seat = No veo ningún puesto en «{ $words }». Usa un color o un nombre.
refused-which-seat = ¿Qué puesto? Añade su color, por ejemplo rojo.
refused-which-of-yours = ¿Para { $first } o { $second }? Añade el color, como en `guess 3 red`.
refused-no-such-card = No veo ninguna carta llamada «{ $words }». Usa su número.
refused-which-card = ¿Qué carta? Prueba `card suspect 3`, `card place 3` o `card weapon 3`.
refused-which-number = Indica una carta, de 1 a { $most }, como en `guess 3`.
refused-no-such-option = No conozco «{ $words }». Usa easy, medium, hard, standard, rulebook, live, relaxed, days o un tiempo como 90s.
refused-duration = El reloj de arena dura de 10 segundos a 7 días. Escribe 90s, 5m, 12h o 2d.
refused-no-such-setting = Los ajustes de aquí son: { $names }.
refused-no-such-value = Elige entre: { $values }.
refused-no-such-zone = No conozco «{ $words }». Prueba con una gran ciudad cercana o un desfase como +2.
refused-quiet-hours = Indica dos horas, como en `settings quiet 22-8`, o `settings quiet off`.
refused-near-miss = ¿Querías decir { $command }?
refused-unknown = No conozco ese comando. `help` los muestra todos.
refused-too-long = Un comando tiene como mucho { $most } caracteres.
refused-spare-words = { $command } no admite «{ $words }», así que no he hecho nada.

## Words that people type, with commas between them. Case and accents do not matter.

typed-filler = por favor, porfa, gracias, ahora, ahora mismo, ya, el, la, los, las, este, esta, juego, partida
typed-on = sí, activar, activado, activados
typed-off = no, desactivar, desactivado, desactivados, ninguno
