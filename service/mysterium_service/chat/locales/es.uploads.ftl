### What the deck page says of a file that it could not use, or used only in part

## One file

upload-broken = { $file } está dañado o no es una imagen. Prueba con una copia en JPEG o PNG.
upload-too-many-pixels = { $file } es demasiado grande: el límite en megapíxeles es { $most }. Envía una copia más pequeña.
upload-too-heavy = { $file } necesita demasiada memoria para abrirse. Envía una copia más pequeña o una captura de pantalla.
upload-too-slow = { $file } ha tardado demasiado en abrirse. Inténtalo de nuevo o envía una copia más pequeña.
upload-too-large = { $file } pasa de { $most } MB. Envía una copia más pequeña.
upload-empty = { $file } está vacío. Si está en la nube, descárgalo primero y vuelve a enviarlo.
upload-video = { $file } es un vídeo. Ponlo en pausa, haz una captura de pantalla y envíala.
upload-document = { $file } es un documento. Envía sus imágenes por separado, o capturas de pantalla.
upload-sheet-alone = { $file } tiene texto, pero no fotos. Llámalo cards.csv o cards.xlsx y ponlo en un zip con sus fotos, o añade las fotos y nómbralas aquí.

## A zip

upload-other-archive = { $file } está comprimido, pero no es un zip. Envía un zip o las fotos sueltas.
upload-damaged-zip = { $file } está dañado o no es un zip. Vuelve a comprimir las fotos o envíalas sueltas.
upload-password = { $file } tiene contraseña. Envía un zip sin ella o las fotos sueltas.
upload-zip-too-large = { $file } pasa de { $most } MB. Divídelo en varios zips o envía las fotos sueltas.
upload-unpacks-too-large = { $file } ocupa más de { $most } MB al descomprimirlo. Comprime solo las fotos de tus cartas.
upload-too-many-files = { $file } tiene demasiados archivos: el límite es { $most }. Comprime solo las fotos de tus cartas.
upload-too-many-pictures = { $file } tiene demasiadas fotos: el límite es { $most }. Quita algunas.
upload-no-pictures = { $file } no contiene fotos. Sirven JPEG, PNG, HEIC y WebP.
upload-damaged-entry = { $file } está dañado dentro del zip. Vuelve a crear el zip o envía la foto suelta.
upload-packing = { $file } está comprimido de un modo que aquí no se puede abrir. Descomprímelo y envía las fotos sueltas.
upload-link = { $file } apunta fuera del zip y se ha omitido. Envía la propia foto.
upload-left-out = { $file } se ha omitido. Si es una carta, envíala en JPEG o PNG.
upload-code-page = { $file } no indica qué alfabeto usa. Comprueba que los nombres se vean bien.
upload-unknown-code-page = «{ $file }» no es una codificación conocida. Elige una de las lecturas propuestas.

## The sheet in a zip

upload-other-sheet = { $file } se ha omitido. Si contiene los nombres de las cartas, llámalo cards.csv o cards.xlsx.
upload-second-sheet = { $file } se ha omitido, porque los nombres se toman de { $other }.
upload-sheet-unreadable = { $file } no se ha podido leer. Guárdalo de nuevo como .xlsx o CSV sin contraseña, o nombra las cartas aquí.
upload-sheet-too-large = { $file } contiene demasiados datos. Copia solo las filas de las cartas en una hoja nueva.
upload-sheet-empty = { $file } está vacío, así que las cartas se llaman como sus archivos.
upload-no-header = { $file } no se ha usado. Su primera fila necesita los títulos «archivo» y «nombre».
upload-other-tab = { $file }: se ha omitido la pestaña «{ $name }». Solo se lee la primera que tiene títulos.
upload-column-repeated = { $file } no se ha usado: la columna «{ $name }» significa lo mismo que otra. Quita una de las dos.
upload-column-unknown = { $file }: se ha omitido la columna «{ $name }». Los títulos son archivo, nombre, descripción y etiquetas.
upload-too-many-rows = { $file } tiene demasiadas filas: el límite es { $most }. Deja una por foto.
upload-open-quote = { $file }, fila { $line }: hay unas comillas sin cerrar, así que la hoja no se ha usado.
upload-row-too-long = { $file }, fila { $line }: hay más celdas que títulos, así que la fila se ha omitido.
upload-row-no-file = { $file }, fila { $line }: no se indica ningún archivo, así que la fila se ha omitido.
upload-row-no-value = { $file }, fila { $line }: una fórmula no tiene resultado, así que su celda queda vacía.
upload-row-unmatched = { $file }, fila { $line }: ninguna foto se llama «{ $name }», así que la fila se ha omitido.
upload-row-repeated = { $file }, fila { $line }: esta foto ya tiene texto en la fila { $earlier }, y se ha usado ese.
upload-row-ambiguous = { $file }, fila { $line }: hay más de una foto llamada «{ $name }», así que la fila se ha omitido. Nombra esas cartas aquí.
upload-text-cut = { $file }, fila { $line }: se ha acortado un texto largo. El límite de caracteres es { $most }.
upload-tags-cut = { $file }, fila { $line }: se han omitido las últimas etiquetas. El límite es { $most }.
