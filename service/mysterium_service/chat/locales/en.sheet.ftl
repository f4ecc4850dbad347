## The organiser's file of attendance and results

sheet-attached = 📎 Attendance and results of the event in { $chat }. Signed up: { $signed }. Played: { $played }.
sheet-no-files = 📋 I may not send files here, so this is your event’s attendance in brief. Signed up: { $signed }. Played: { $played }.
sheet-absent = <b>Did not play:</b> { $players }
sheet-late = <b>Came without signing up:</b> { $players }

sheet-column-name = Name
sheet-column-guest = Guest
sheet-column-signed-up = Signed up
sheet-column-here = Said “I’m here”
sheet-column-played = Played
sheet-column-table = Table
sheet-column-ghost = Ghost
sheet-column-rank = Table’s rank
sheet-column-result = Result
sheet-column-found = Cards found
sheet-column-cards = Cards to find
sheet-column-hour = Last hour
sheet-column-visions = Visions sent
sheet-column-read = Visions understood
sheet-column-guesses = Guesses
sheet-column-right = Right guesses
sheet-column-bets = Bets
sheet-column-paid = Right bets
sheet-column-honours = Honours
sheet-column-points = Season points

sheet-yes = yes
sheet-no = no
sheet-solved = solved
sheet-unsolved = unsolved
sheet-honour-ghost = clearest ghost
sheet-honour-psychic = sharpest psychic
sheet-honour-bets = best bets
