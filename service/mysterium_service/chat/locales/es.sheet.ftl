# The organiser's file in Spanish, model-translated from en.sheet.ftl.

sheet-attached = 📎 Asistencia y resultados del evento en { $chat }. Inscripciones: { $signed }. Jugaron: { $played }.
sheet-no-files = 📋 Aquí no puedo enviar archivos, así que resumo la asistencia a tu evento. Inscripciones: { $signed }. Jugaron: { $played }.
sheet-absent = <b>No jugaron:</b> { $players }
sheet-late = <b>Vinieron sin apuntarse:</b> { $players }

sheet-column-name = Nombre
sheet-column-guest = Con invitación
sheet-column-signed-up = Se apuntó
sheet-column-here = Dijo «Aquí estoy»
sheet-column-played = Jugó
sheet-column-table = Mesa
sheet-column-ghost = Fantasma
sheet-column-rank = Puesto de la mesa
sheet-column-result = Resultado
sheet-column-found = Cartas encontradas
sheet-column-cards = Cartas en total
sheet-column-hour = Última hora
sheet-column-visions = Visiones enviadas
sheet-column-read = Visiones entendidas
sheet-column-guesses = Intentos
sheet-column-right = Aciertos
sheet-column-bets = Apuestas
sheet-column-paid = Apuestas acertadas
sheet-column-honours = Menciones
sheet-column-points = Puntos de temporada

sheet-yes = sí
sheet-no = no
sheet-solved = resuelto
sheet-unsolved = sin resolver
sheet-honour-ghost = fantasma con más claridad
sheet-honour-psychic = médium más perspicaz
sheet-honour-bets = mejores apuestas
