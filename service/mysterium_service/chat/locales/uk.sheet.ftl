# The organiser's file in Ukrainian, model-translated from en.sheet.ftl.

sheet-attached = 📎 Явка та підсумки турніру в { $chat }. Записалися: { $signed }. Грали: { $played }.
sheet-no-files = 📋 Тут мені не можна надсилати файли, тож про явку на турнір — стисло. Записалися: { $signed }. Грали: { $played }.
sheet-absent = <b>Не грали:</b> { $players }
sheet-late = <b>Прийшли без запису:</b> { $players }

sheet-column-name = Ім’я
sheet-column-guest = Гість
sheet-column-signed-up = Запис
sheet-column-here = Відповідь «Я тут»
sheet-column-played = Участь
sheet-column-table = Стіл
sheet-column-ghost = Привид
sheet-column-rank = Місце столу
sheet-column-result = Підсумок
sheet-column-found = Знайдено карт
sheet-column-cards = Усього карт
sheet-column-hour = Остання година
sheet-column-visions = Надіслано видінь
sheet-column-read = Зрозуміли видінь
sheet-column-guesses = Здогадів
sheet-column-right = Влучних здогадів
sheet-column-bets = Ставок
sheet-column-paid = Влучних ставок
sheet-column-honours = Звання
sheet-column-points = Бали сезону

sheet-yes = так
sheet-no = ні
sheet-solved = розкрито
sheet-unsolved = не розкрито
sheet-honour-ghost = найзрозуміліший привид
sheet-honour-psychic = найпроникливіший медіум
sheet-honour-bets = найкращі ставки
