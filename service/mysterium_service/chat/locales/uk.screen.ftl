# A team event's pages: the screen that is shared on a call, and a guest's own.

## The screen

screen-event = Командний турнір
screen-starts-in = До початку
screen-signed-up = Записалися: { $count }
screen-nobody-yet = Поки ніхто не записався
screen-here = тут
screen-playing = Триває гра
screen-all-paused = Усі столи на паузі
screen-idle = Усі столи дограли
screen-closing = Рахуємо карти…
screen-latecomers = Чекають на місце: { $count }
screen-table = Стіл { $number }
screen-waiting = Ось-ось почне
screen-on = Година { $hour } із { $hours }
screen-again = Грає знову
screen-paused = На паузі
screen-finale = У фіналі
screen-won = Розкрито, година { $hour }
screen-over = Не розкрито, година { $hour }
screen-deserted = Ніхто не грав
screen-found = Знайдено карт: { $found } із { $cards }
screen-best = Найкраща гра: { $found } із { $cards }
screen-best-won = Найкраща: розкрито, година { $hour }
screen-bots = Грають лише боти
screen-results = Підсумки
screen-rank = Місце
screen-medal = Медаль за місце
screen-honour-ghost = Найзрозуміліший привид
screen-honour-psychic = Найпроникливіший медіум
screen-honour-bets = Найкращі ставки
screen-feat-ghost = Зрозуміли видінь: { $hits } із { $tries }
screen-feat-psychic = Влучних здогадів: { $hits } із { $tries }
screen-feat-bets = Влучних ставок: { $hits } із { $tries }
screen-called-off = Турнір скасовано
screen-stale = Немає зв’язку. Показано стан на { $time }. Пробуємо знову…
screen-needs-script = Без JavaScript ця сторінка змінюється, лише коли ви її оновлюєте.
screen-no-event = За цим посиланням немає турніру. Перевірте, чи воно ціле, або попросіть його знову.

## A guest's door

attend-invited = Вас запрошують на командний турнір
attend-invited-to = Вас запрошують на командний турнір у «{ $chat }»
attend-starts = Початок:
attend-lasts = Триває: { $length }
attend-begun = Він уже триває, але ще можна долучитися. Кінець:
attend-note = Ви граєте тут, у цьому браузері. Ваше ім’я та результати бачать усі на турнірі, зокрема на спільному екрані. Більшість грає у Slack: вони бачать, що ви пишете на полі, але ви не побачите, що вони пишуть там.
attend-link-void = Це гостьове посилання вимкнене або неповне. Попросіть в організатора нове.
attend-removed = Вас вилучили з цього турніру.
attend-too-many = Гостей на цьому турнірі вже { $most }, а більше не можна.
attend-stranger = Цей браузер не записано гостем на такий турнір. Відкрийте гостьове посилання, яке вам надіслали.

## Where a guest stands

attend-signed-up = Вас записано
attend-reminded = Незабаром початок. Ви граєте?
attend-here = Чудово, ми на вас чекаємо
attend-left = Вас не записано
attend-outside = Увійти не вдалося
attend-dealt = Ваш стіл ось-ось відкриється
attend-waiting = Ви чекаєте на вільне місце або новий стіл
attend-hoping = Для нового столу вже пізно, але місце може звільнитися
attend-playing = Ви граєте за столом { $number }
attend-finished = Стіл { $number } дограв
attend-unseated = Зараз ви не граєте
attend-over = Турнір закінчено. Дякуємо за гру!
attend-called-off = Турнір скасовано
attend-offered = Ви перші в черзі на роль привида.
attend-stay = Ця сторінка сама відведе вас до столу. Якщо закриєте її, поверніться за своїм посиланням.
attend-to-table = До столу { $number }
attend-listed-soon = Ще не почався
attend-push = Вони нагадають про початок і скажуть, коли ваш стіл готовий.
attend-how = Як грати
attend-as-psychic = За медіума
attend-as-ghost = За привида

## On a lock screen

push-event = Незабаром командний турнір. Ви граєте?
push-table = Ваш стіл готовий. Час грати.

## The board, at an event's table

board-standings = Усі столи
board-playing-again = Ваш стіл грає знову. У залік іде найкраща гра.
board-chat-event-over = Цей стіл не може зіграти ще. Результати столів — у каналі турніру.
board-chat-event-guests = На командний турнір гостей запрошує організатор.
page-event-seated = Ви за столом { $number }.
page-event-took-seat = Ваше місце за столом { $number }.
page-refused-event-playing-again = Цей стіл уже почав іншу гру.
