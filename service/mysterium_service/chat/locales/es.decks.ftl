# A group's own decks in Spanish, model-translated from en.decks.ftl.

button-own-cards = 🖼 Crear nuestras cartas
button-deck-page = 🖼 Abrir nuestros mazos
way-to-decks = Añade fotos y tus amigos serán los sospechosos. Con cinco basta.
slack-deck-link = 🔑 Este enlace inicia tu sesión, así que no lo compartas. Funciona una vez y caduca en diez minutos. Todo el espacio de trabajo podrá jugar con tu mazo.
refused-decks-host-only = Las cartas las crea quien organiza o administra. Quien abre una partida con `new` la organiza.
refused-no-deck-pass = El acceso a esta página se ha cerrado. Vuelve a abrirla desde los ajustes del juego.
refused-no-deck-page = Este servidor no tiene dirección pública, así que no tiene página de mazos.
refused-decks-in-menu = A tus propias cartas se llega desde el menú del tablero.
refused-deck-unnamed = El nombre de un mazo necesita una letra o un número.
refused-deck-name-taken = Otro mazo tiene ese nombre, o uno muy parecido. Elige otro.
refused-words-too-long = Es demasiado largo. Máximo de caracteres: { $most }.
refused-deck-gone = Ese mazo se ha eliminado.
refused-card-gone = Esa carta se ha eliminado.
refused-same-picture = { $file } ya está en el mazo.
refused-too-many-decks = Un grupo puede tener { $most } mazos. Elimina uno primero.
refused-deck-full = En un mazo caben { $most } cartas. Elimina algunas primero.
refused-shelf-full = Tu grupo ha agotado sus { $most } MB de imágenes. Elimina cartas; las de partidas pasadas cuentan hasta que estas se borran.
refused-server-full = Este servidor no tiene sitio para más imágenes. Avisa a quien lo administra.
refused-too-many-uploads = Desde una red se pueden añadir { $most } imágenes al día. Inténtalo mañana.
refused-upload-too-large = { $file } es demasiado grande. Una imagen puede ocupar { $picture } MB, y un zip, { $zip } MB.
refused-upload-stalled = { $file } no ha llegado entero. Vuelve a enviarlo.
web-uploads-off = Este servidor no admite subir archivos.
web-uploads-busy = Están llegando demasiados archivos a la vez. Inténtalo en un momento.
web-one-picture = Una carta lleva una imagen, y ese zip tiene varias.
web-more-remarks = Y más como estos: { $more }.
web-not-added = { $why } Sin añadir, a partir de { $file }: { $left }.
