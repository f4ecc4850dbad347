# The deck page, model-translated.

board-own-cards = Свої карти
board-unnamed = Без назви: { $count }
board-own-cards-invite = Грайте зі своїми фото

## The way in

decks-link-for-you = Це посилання лише для вас. Воно відкриває карти вашої групи.
decks-open = Відкрити карти
decks-new-link = Нове посилання є в налаштуваннях гри у вашому чаті.
decks-welcome = Хай підозрюваними стануть колеги
decks-welcome-how = Додайте фото кожного й підпишіть. Вистачить і п’яти: решта карт будуть вбудованими.
decks-add = Додати фото
decks-zip-too = Можна одразу кілька або zip-архів.
decks-drop-too = Фото можна перетягнути або вставити сюди.
decks-uploads-off = Цей сервер не приймає нових зображень. Готові карти можна змінювати й видаляти.

## A deck

decks-all = Колоди
decks-new = Нова колода
decks-default-name = Наша колода
decks-deck-name = Назва колоди
decks-chosen = Брати її в наступні ігри
decks-is-chosen = вибрана для наступних ігор
decks-dealt-first = Ваші карти роздаються першими, тож вистачить і кількох. Зміни діють із наступної гри.
decks-visions = Видіння
decks-add-short = Додати
decks-count = { $count } з { $total }
decks-needs = Додайте ще { $count }, або їх замінять вбудовані карти.
decks-enough = Повний набір: вбудовані карти не потрібні.
decks-nameless = Без імені й поки не в грі: { $count }.
decks-twins = Імена повторюються: { $names }. Гравці можуть сплутати ці карти.
decks-name-it = Назвати
decks-unsaved = Чернетка
decks-same-name = Тезка
decks-delete-deck = Видалити колоду
decks-delete = Видалити
decks-sure = Видалити «{ $name }»?
decks-sure-card = Видалити цю карту?
decks-all-go = Усі її карти зникнуть для всіх.
decks-games-keep = Скасувати це не можна. У розпочатих іграх карти залишаться.

## A card

decks-card = Карта
decks-naming = Карта { $count } з { $total }
decks-name = Ім’я або назва
decks-ask-character = Хто це?
decks-ask-location = Що це за місце?
decks-ask-object = Що це?
decks-ask-vision = Як це назвати?
decks-name-why = Без імені карта не потрапить у гру.
decks-twin = Так уже названо іншу карту.
decks-longest = Більше не вміститься: межа — { $most }.
decks-kind = Вид карти
decks-description = Що на зображенні? (необов’язково)
decks-description-why = Це читають екранні диктори, за цим грають боти.
decks-replace = Змінити фото
decks-next = Наступна карта
decks-skip = Поки пропустити
decks-done = Готово
decks-no-name = Без імені
decks-not-saved = Карту «{ $name }» ще не збережено. { $problem }

## Uploads. A problem follows its file's name.

decks-adding = Додаємо…
decks-adding-many = Додаємо: { $count } з { $total }
decks-sent = { $sent } з { $size }
decks-stop = Стоп
decks-stopped = Зупинено. Додане збережеться.
decks-reports = Помилки й зауваження
decks-retry = Повторити
decks-cut = Зв’язок обірвався. Усе додане збережено.
decks-failed = Сервер зараз не зміг його прийняти (помилка { $status }).
decks-proxy-limit = Проксі цього сервера не пропускає таких великих файлів. Надішліть менший або повідомте власника сервера.
decks-too-large = Файл важить { $size }, а можна не більше ніж { $most }.
decks-full = Колоду заповнено, карт у ній: { $most }. Видаліть зайві або почніть нову.
decks-folder = { $file } — це тека. Перетягніть фото з неї або її zip-архів.
decks-doubt = Імена в { $file } можна прочитати по-різному. Який варіант правильний?

## The next step

decks-name-them = Назвати нові карти ({ $count })
decks-save = Зберегти зміни
decks-choose = Грати цією колодою
decks-ready-room = Наступна гра буде з цією колодою.
decks-ready-chat = Усе готово. Наступна гра у вашому чаті буде з цією колодою. Сторінку можна закрити.
decks-back = Повернутися до гри

## The small print

decks-scope-room = Ці карти видно лише в цій кімнаті.
decks-scope-chat = Ці карти видно лише цьому чату й гостям його ігор.
decks-scope-workspace = Ці карти видно лише цьому простору Slack і гостям його ігор.
decks-kept = Якщо не заходити до неї { $days }, вона зникне разом із колодами.
decks-used = Зайнято { $used } з { $most }.
decks-more = Архіви й обмеження
decks-zip-how = У zip-архіві теки «Підозрювані», «Місця», «Знаряддя» й «Видіння» розподіляють зображення, а назва файлу стає назвою карти.
decks-limits = Зображення — до { $picture } і { $megapixels } Мп, архів — до { $zip }. Колод — до { $decks }, карт у колоді — до { $cards }, загалом — до { $room }.
