## The practice, as a psychic

practice-vision =
    🔮 <b>Práctica: eres médium</b>
    El fantasma no puede hablar y te ha enviado este sueño: una visión. Señala a uno de los sospechosos por un objeto, un color o un ambiente. ¿A cuál? Toca tu respuesta.
practice-yours = Tu visión
practice-type-card = O escribe tu número, como en { $command }.
practice-answer = { $right ->
    [true] ✅ <b>¡Correcto!</b> Era { $card }.
   *[false] ❌ <b>Esta vez no.</b> Era { $card }.
}
practice-link = { $same ->
    [true] La pista: { $seen }, en las dos imágenes.
   *[false] La pista: { $seen } en la visión, por { $meant } en la carta del sospechoso.
}
practice-no-link = No vio nada en común y tuvo que adivinar.
practice-next = { $right ->
    [true] En una partida buscarías ahora un lugar, y luego un arma.
   *[false] En una partida conservarías esta visión, recibirías otra y volverías a intentarlo.
}
practice-answer-and-bet = La solución y una apuesta
practice-bet = 🎯 <b>Ahora, una apuesta.</b> { $seat }, un bot médium, tiene su propia visión y señala: { $card }. ¿Acierta?
practice-type-bet = O escribe { $agree } o { $doubt }.
practice-paid = { $paid ->
    [true] 👁 <b>Has ganado la apuesta: +1 de clarividencia.</b>
   *[false] <b>Has perdido la apuesta.</b> Una acertada da 1 de clarividencia 👁.
}
practice-theirs = { $right ->
    [true] { $seat } acertó: { $card }.
   *[false] { $seat } falló. El fantasma tenía una mala mano y quería decir: { $card }.
}
practice-clairvoyance = Cuanta más clarividencia tiene cada médium, más ve de la última pista del fantasma, antes de votar al culpable.
practice-done = Esto ha sido una ronda, llamada hora. Una partida tiene siete, y se gana o se pierde en equipo.

## As the ghost

practice-hand =
    👻 <b>Práctica: eres el fantasma</b>
    { $seat }, un bot médium, debe hallar: { $card }. Solo tú lo sabes, y no puedes hablar.
    Toca la carta de tu mano que señale a este sospechoso, y no a los demás, por un objeto, un color o un ambiente.
practice-screen = La pantalla del fantasma
practice-guess = La respuesta del bot
practice-read = { $right ->
    [true] ✅ <b>¡Te ha entendido!</b> { $seat } señala: { $card }.
   *[false] ❌ <b>No te ha entendido.</b> { $seat } señala: { $card }.
}
practice-better = En una partida enviarías otra carta en la hora siguiente. La número { $number } habría servido.
practice-they-bet = 🎯 <b>Cada médium apuesta sobre las respuestas ajenas.</b> { $seat } apostó { $agrees ->
    [true] 👍
   *[false] 👎
} a esta y { $paid ->
    [true] gana 1 de clarividencia 👁.
   *[false] no gana nada. Acertar da 1 de clarividencia 👁.
}
practice-ghost-done = Esto ha sido una ronda, llamada hora. En una partida envías cada hora una visión a cada médium, de una carta o varias, y guardas silencio.

button-practice = 🎓 Practica un minuto
button-practice-ghost = 👻 Probar de fantasma
button-practice-psychic = 🔮 Probar de médium
button-practice-again = Otra vez
button-practice-agree = 👍 Acierta
button-practice-doubt = 👎 Falla
refused-practice-words = No puedo usar «{ $words }». Escribe `practice` o `practice ghost`, y te diré cómo seguir.
refused-practice-which = ¿«{ $words }» en qué práctica? Su mensaje muestra la línea entera. `practice` empieza otra.

## Tips at an event's table

tip-hand = Las cartas de borde dorado son el secreto de cada médium, y solo tú las ves. Cada médium necesita una visión de tu mano.
tip-refill = Tu mano se repone tras cada visión. Después de esta toca adivinar, y tú miras en silencio.
tip-ghost-next = Quien acertó busca ya su siguiente carta. Quien falló conserva sus visiones: añade una que le oriente.
tip-guess = La mesa puede ayudar, y la respuesta se puede cambiar hasta que acabe la hora.
tip-bets = 👍 apuesta a que una respuesta ajena acierta, y 👎 a que falla. Cada cual tiene { $count } de cada{ $back ->
    [true] , que vuelven en la hora 4
   *[false] {" "}como mucho
}. Acertar da clarividencia 👁, que deja ver más de la última pista del fantasma.
tip-ready = La hora acaba cuando cada médium ha respondido y tocado <b>Hecho</b>, o al vencer el plazo.
tip-goal = Cada médium necesita un sospechoso, un lugar y un arma antes de que acabe la hora 7.
tip-place = Quien ya tiene su sospechoso busca ahora un lugar, con visiones nuevas.
tip-weapon = Tras el lugar viene el arma, y quien termina puede seguir ayudando.
tip-groups = Cada grupo es un sospechoso, un lugar y un arma. La mesa gana si vota al que tú elijas.
tip-verdict = El fantasma ha elegido un grupo como culpable. Si es el más votado, gana toda la mesa.
