# The deck page, model-translated.

board-own-cards = Cartas propias
board-unnamed = Sin nombre: { $count }
board-own-cards-invite = Juega con tus propias fotos

## The way in

decks-link-for-you = Este enlace es solo para ti. Abre las cartas propias de tu grupo.
decks-open = Abrir las cartas
decks-new-link = Los ajustes del juego en tu chat te dan un enlace nuevo.
decks-welcome = Tus colegas, bajo sospecha
decks-welcome-how = Añade una foto de cada cual y ponle nombre. Bastan cinco: el resto lo ponen las cartas incluidas.
decks-add = Añadir fotos
decks-zip-too = Varias a la vez, o un zip.
decks-drop-too = También puedes arrastrar o pegar fotos aquí.
decks-uploads-off = Este servidor no acepta imágenes nuevas. Las cartas que ya están se pueden cambiar o borrar.

## A deck

decks-all = Mazos
decks-new = Mazo nuevo
decks-default-name = Nuestro mazo
decks-deck-name = Nombre del mazo
decks-chosen = Usarlo en las próximas partidas
decks-is-chosen = se usa en las próximas partidas
decks-dealt-first = Tus cartas se reparten primero, así que bastan unas pocas. Los cambios valen desde la próxima partida.
decks-visions = Visiones
decks-add-short = Añadir
decks-count = { $count } de { $total }
decks-needs = Añade { $count } más, o se completará con cartas incluidas.
decks-enough = Están todas: no hacen falta cartas incluidas.
decks-nameless = Sin nombre, y aún sin repartir: { $count }.
decks-twins = Hay más de una carta con el nombre { $names }. Podrían confundirse.
decks-name-it = ¿Nombre?
decks-unsaved = Sin guardar
decks-same-name = Repetido
decks-delete-deck = Borrar este mazo
decks-delete = Borrar
decks-sure = ¿Borrar «{ $name }»?
decks-sure-card = ¿Borrar esta carta?
decks-all-go = Con él se van todas sus cartas, para todo el grupo.
decks-games-keep = No se puede deshacer. Las partidas en curso conservan sus cartas.

## A card

decks-card = Carta
decks-naming = Carta { $count } de { $total }
decks-name = Nombre
decks-ask-character = ¿Quién es?
decks-ask-location = ¿Qué lugar es?
decks-ask-object = ¿Qué es?
decks-ask-vision = ¿Cómo la llamarías?
decks-name-why = Sin nombre, la carta no se reparte.
decks-twin = Otra carta ya tiene este nombre.
decks-longest = No cabe más: el límite es { $most }.
decks-kind = Tipo de carta
decks-description = ¿Qué se ve en la imagen? (opcional)
decks-description-why = Lo leen los lectores de pantalla, y guía a los bots.
decks-replace = Cambiar imagen
decks-next = Siguiente carta
decks-skip = Saltar por ahora
decks-done = Listo
decks-no-name = Sin nombre
decks-not-saved = «{ $name }» aún no se ha guardado. { $problem }

## Uploads. A problem follows its file's name.

decks-adding = Añadiendo…
decks-adding-many = Añadiendo: { $count } de { $total }
decks-sent = { $sent } de { $size }
decks-stop = Parar
decks-stopped = Detenido. Lo ya añadido se conserva.
decks-reports = Problemas y notas
decks-retry = Reintentar
decks-cut = Se cortó la conexión. Lo ya añadido está a salvo.
decks-failed = El servidor no ha podido recibirlo ahora (error { $status }).
decks-proxy-limit = El proxy de este servidor no admite un archivo tan grande. Envía uno menor o avisa a quien lo administra.
decks-too-large = Ocupa { $size }, y el límite es de { $most }.
decks-full = El mazo está lleno, con { $most } cartas. Borra alguna o empieza otro mazo.
decks-folder = { $file } es una carpeta. Arrastra sus fotos, o un zip de la carpeta.
decks-doubt = Los nombres de { $file } se pueden leer de varias formas. ¿Cuál se ve bien?

## The next step

decks-name-them = Poner nombre a las cartas ({ $count })
decks-save = Guardar los cambios
decks-choose = Jugar con este mazo
decks-ready-room = La próxima partida usará este mazo.
decks-ready-chat = Todo listo. La próxima partida de tu chat usará este mazo, y ya puedes cerrar esta página.
decks-back = Volver al juego

## The small print

decks-scope-room = Solo quienes están en esta sala pueden ver estas cartas.
decks-scope-chat = Solo este chat y quienes invite a sus partidas pueden ver estas cartas.
decks-scope-workspace = Solo este espacio de Slack y quienes invite a sus partidas pueden ver estas cartas.
decks-kept = Tras { $days } sin visitas, la sala se borra con sus mazos.
decks-used = En uso: { $used } de { $most }.
decks-more = Archivos zip y límites
decks-zip-how = En un zip, las carpetas Sospechosos, Lugares, Armas y Visiones ordenan las imágenes, y cada carta toma el nombre de su archivo.
decks-limits = Una imagen puede tener hasta { $picture } y { $megapixels } megapíxeles, y un zip hasta { $zip }. Caben { $decks } mazos de { $cards } cartas, y { $room } en total.
