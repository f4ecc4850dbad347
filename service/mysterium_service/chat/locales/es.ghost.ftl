## The ghost's screens

ghost-screen = 👻 <b>Tu pantalla, hora { $hour } de { $hours }</b>
target = { $seat } debe hallar: { $card }
ghost-ask = Toca uno o más números de tu mano, y luego <b>Enviar</b> a quien le encajen.
ghost-rests = Ya has dado todas las visiones de esta hora. Observa en silencio.
ghost-finale = 👻 <b>Elige al culpable</b>
ghost-finale-ask = Elige el grupo que mejor puedas sugerir. Toca tres cartas, para su sospechoso, su lugar y su arma, y luego <b>Enviar</b>.

## What the ghost meant

ghost-may-speak = ¡El fantasma ya puede hablar!
given-up = Se abandonó cuando ya no se podía ganar, así que cuenta como derrota.
what-was-to-find = Lo que había que hallar
what-the-ghost-meant = Qué quería decir el fantasma
reasons = 🤖 Bajo cada carta del bot fantasma está por qué la eligió.
# A reason is drawn under a card, so it must be short.
reason = { $same ->
    [true] { $seen }, en ambas
   *[false] { $seen }, por { $meant }
}
reason-none = no había nada mejor
