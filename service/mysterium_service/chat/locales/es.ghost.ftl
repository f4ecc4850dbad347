## The ghost's screens

ghost-screen = 👻 <b>Tu pantalla, hora { $hour } de { $hours }</b>
target = { $seat } debe hallar: { $card }
ghost-ask = Toca uno o más números de tu mano, y luego <b>Enviar</b> a quien le encajen.
ghost-rests = Ya has dado todas las visiones de esta hora. Observa en silencio.
ghost-finale = 👻 <b>Elige al culpable</b>
ghost-finale-ask = Elige el grupo que mejor puedas sugerir. Toca tres cartas, para su sospechoso, su lugar y su arma, y luego <b>Enviar</b>.

## What the ghost meant

ending-below = La imagen muestra qué quería decir el fantasma. ¡Ya puede hablar!
what-the-ghost-meant = Qué quería decir el fantasma
reasons = 🤖 <b>Por qué el bot fantasma eligió sus cartas</b>
reason-target = <b>{ $seat }, { $card }</b>
reason-finale = <b>Carta final para { $card }</b>
reason = { $same ->
    [true] • { $card }: { $seen }, en ambas
   *[false] • { $card }: { $seen }, por { $meant }
}
reason-none = • { $card }: lo mejor de una mala mano
