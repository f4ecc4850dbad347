# The deck page, model-translated.

board-own-cards = Свои карты
board-unnamed = Без имени: { $count }
board-own-cards-invite = Играйте со своими фото

## The way in

decks-link-for-you = Эта ссылка только для вас. Она открывает карты вашей группы.
decks-open = Открыть карты
decks-new-link = Новая ссылка есть в настройках игры в вашем чате.
decks-welcome = Пусть подозреваемыми станут коллеги
decks-welcome-how = Добавьте фото каждого и подпишите. Хватит и пяти: остальные карты будут встроенными.
decks-add = Добавить фото
decks-zip-too = Можно сразу несколько или zip-архив.
decks-drop-too = Фото можно перетащить или вставить сюда.
decks-uploads-off = Этот сервер не принимает новые картинки. Готовые карты можно менять и удалять.

## A deck

decks-all = Колоды
decks-new = Новая колода
decks-default-name = Наша колода
decks-deck-name = Название колоды
decks-chosen = Брать её в следующие игры
decks-is-chosen = выбрана для следующих игр
decks-dealt-first = Ваши карты раздаются первыми, так что хватит и нескольких. Изменения действуют со следующей игры.
decks-visions = Видения
decks-add-short = Добавить
decks-count = { $count } из { $total }
decks-needs = Добавьте ещё { $count }, или их заменят встроенные карты.
decks-enough = Полный набор: встроенные карты не нужны.
decks-nameless = Без имени и пока не в игре: { $count }.
decks-twins = Имена повторяются: { $names }. Игроки могут перепутать эти карты.
decks-name-it = Назвать
decks-unsaved = Черновик
decks-same-name = Тёзка
decks-delete-deck = Удалить колоду
decks-delete = Удалить
decks-sure = Удалить «{ $name }»?
decks-sure-card = Удалить эту карту?
decks-all-go = Все её карты исчезнут у всех.
decks-games-keep = Отменить это нельзя. В начатых играх карты останутся.

## A card

decks-card = Карта
decks-naming = Карта { $count } из { $total }
decks-name = Имя или название
decks-ask-character = Кто это?
decks-ask-location = Что это за место?
decks-ask-object = Что это?
decks-ask-vision = Как это назвать?
decks-name-why = Без имени карта не попадёт в игру.
decks-twin = Так уже названа другая карта.
decks-longest = Больше не поместится: предел — { $most }.
decks-kind = Вид карты
decks-description = Что на картинке? (необязательно)
decks-description-why = Это читают экранные дикторы, по этому играют боты.
decks-replace = Сменить фото
decks-next = Следующая карта
decks-skip = Пока пропустить
decks-done = Готово
decks-no-name = Без имени
decks-not-saved = Карта «{ $name }» пока не сохранена. { $problem }

## Uploads. A problem follows its file's name.

decks-adding = Добавляем…
decks-adding-many = Добавляем: { $count } из { $total }
decks-sent = { $sent } из { $size }
decks-stop = Стоп
decks-stopped = Остановлено. Добавленное сохранится.
decks-reports = Ошибки и замечания
decks-retry = Повторить
decks-cut = Связь оборвалась. Всё добавленное сохранено.
decks-failed = Сервер сейчас не смог его принять (ошибка { $status }).
decks-proxy-limit = Прокси этого сервера не пропускает такие большие файлы. Отправьте файл поменьше или сообщите владельцу сервера.
decks-too-large = Файл весит { $size }, а можно не больше { $most }.
decks-full = Колода заполнена, карт в ней: { $most }. Удалите лишние или начните новую.
decks-folder = { $file } — это папка. Перетащите фото из неё или её zip-архив.
decks-doubt = Имена в { $file } можно прочитать по-разному. Какой вариант верный?

## The next step

decks-name-them = Назвать новые карты ({ $count })
decks-save = Сохранить изменения
decks-choose = Играть этой колодой
decks-ready-room = Следующая игра будет с этой колодой.
decks-ready-chat = Всё готово. Следующая игра в вашем чате будет с этой колодой. Страницу можно закрыть.
decks-back = Вернуться к игре

## The small print

decks-scope-room = Эти карты видны только в этой комнате.
decks-scope-chat = Эти карты видны только этому чату и гостям его игр.
decks-scope-workspace = Эти карты видны только этому пространству Slack и гостям его игр.
decks-kept = Если не заходить в неё { $days }, она исчезнет вместе с колодами.
decks-used = Занято { $used } из { $most }.
decks-more = Архивы и ограничения
decks-zip-how = В zip-архиве папки «Подозреваемые», «Места», «Орудия» и «Видения» распределяют картинки, а имя файла становится именем карты.
decks-limits = Картинка — до { $picture } и { $megapixels } Мп, архив — до { $zip }. Колод — до { $decks }, карт в колоде — до { $cards }, всего — до { $room }.
