## An event's results. What is drawn in the picture must be short.

results-title = Mysterium: resultados
results-size = Participantes: { $players } · mesas: { $tables }
results-part = Resultados, { $number } de { $count }
results-table = { $shared ->
    [true] Mesas { $number }
   *[false] Mesa { $number }
}
results-tied = { $count } mesas
results-outcome = { $outcome ->
    [won] resuelto, hora { $hour } · { $found } de { $cards } cartas
    [lost] sin resolver, hora { $hour } · { $found } de { $cards } cartas
    [deserted] no jugó nadie
   *[unopened] no llegó a empezar
}
results-unopened = Mesa { $number } · no llegó a empezar
results-honour = { $title ->
    [ghost] Fantasma con más claridad
    [psychic] Médium más perspicaz
   *[bets] Las mejores apuestas
}
results-record = { $hits } de { $tries }
results-more = …y { $count } más.
results-alt-podium = El podio: { $steps }.
results-alt-names = Los nombres están en el mensaje.
