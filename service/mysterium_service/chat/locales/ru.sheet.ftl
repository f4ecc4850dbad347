# The organiser's file in Russian, model-translated from en.sheet.ftl.

sheet-attached = 📎 Явка и итоги турнира в { $chat }. Записались: { $signed }. Играли: { $played }.
sheet-no-files = 📋 Здесь мне нельзя отправлять файлы, поэтому о явке на турнир — вкратце. Записались: { $signed }. Играли: { $played }.
sheet-absent = <b>Не играли:</b> { $players }
sheet-late = <b>Пришли без записи:</b> { $players }

sheet-column-name = Имя
sheet-column-guest = Гость
sheet-column-signed-up = Запись
sheet-column-here = Ответ «Я здесь»
sheet-column-played = Участие
sheet-column-table = Стол
sheet-column-ghost = Призрак
sheet-column-rank = Место стола
sheet-column-result = Итог
sheet-column-found = Найдено карт
sheet-column-cards = Всего карт
sheet-column-hour = Последний час
sheet-column-visions = Послано видений
sheet-column-read = Понято видений
sheet-column-guesses = Догадок
sheet-column-right = Верных догадок
sheet-column-bets = Ставок
sheet-column-paid = Верных ставок
sheet-column-honours = Звания
sheet-column-points = Очки сезона

sheet-yes = да
sheet-no = нет
sheet-solved = раскрыто
sheet-unsolved = не раскрыто
sheet-honour-ghost = самый понятный призрак
sheet-honour-psychic = самый проницательный медиум
sheet-honour-bets = лучшие ставки
