### What the deck page says of a file that it could not use, or used only in part

## One file

upload-broken = { $file }: файл пошкоджено або це не зображення. Спробуйте копію в JPEG чи PNG.
upload-too-many-pixels = { $file }: знімок більший за { $most } Мп. Надішліть меншу копію.
upload-too-heavy = { $file }: щоб відкрити файл, потрібно забагато пам’яті. Надішліть меншу копію або знімок екрана.
upload-too-slow = { $file }: файл відкривався надто довго. Спробуйте ще раз або надішліть меншу копію.
upload-too-large = { $file }: файл більший за { $most } МБ. Надішліть меншу копію.
upload-empty = { $file }: файл порожній. Якщо він у хмарі, спершу завантажте його й надішліть знову.
upload-video = { $file } — це відео. Поставте його на паузу й надішліть знімок екрана.
upload-document = { $file } — це документ. Надішліть зображення з нього окремо або знімки екрана.
upload-sheet-alone = { $file }: тут лише текст. Назвіть файл cards.csv чи cards.xlsx і покладіть у zip разом із фото — або додайте фото й підпишіть їх тут.

## A zip

upload-other-archive = { $file } — архів, але не zip. Надішліть zip або самі фото.
upload-damaged-zip = { $file }: архів пошкоджено або це не zip. Створіть його знову або надішліть самі фото.
upload-password = { $file }: архів захищено паролем. Надішліть zip без пароля або самі фото.
upload-zip-too-large = { $file }: архів більший за { $most } МБ. Поділіть його на частини або надішліть самі фото.
upload-unpacks-too-large = { $file }: після розпакування виходить понад { $most } МБ. Залиште в архіві лише фото для карт.
upload-too-many-files = { $file }: забагато файлів, межа — { $most }. Залиште в архіві лише фото для карт.
upload-too-many-pictures = { $file }: забагато фото, межа — { $most }. Приберіть зайві.
upload-no-pictures = { $file }: в архіві немає фото. Підійдуть JPEG, PNG, HEIC і WebP.
upload-damaged-entry = { $file }: файл в архіві пошкоджено. Створіть архів знову або надішліть фото окремо.
upload-packing = { $file }: таке стиснення тут не відкрити. Розпакуйте архів і надішліть самі фото.
upload-link = { $file } веде за межі архіву, тому файл пропущено. Надішліть саме фото.
upload-left-out = { $file }: файл пропущено. Якщо це карта, надішліть її в JPEG чи PNG.
upload-code-page = { $file }: у файлі не вказано абетку. Перевірте, чи правильно прочитано назви.
upload-unknown-code-page = Кодування «{ $file }» невідоме. Виберіть один із запропонованих варіантів.

## The sheet in a zip

upload-other-sheet = { $file }: файл пропущено. Якщо в ньому назви карт, назвіть його cards.csv чи cards.xlsx.
upload-second-sheet = { $file }: файл пропущено, назви взято з { $other }.
upload-sheet-unreadable = { $file }: не вдалося прочитати. Збережіть таблицю як .xlsx чи CSV без пароля — або підпишіть карти тут.
upload-sheet-too-large = { $file }: таблиця завелика. Скопіюйте рядки з картами в нову.
upload-sheet-empty = { $file }: таблиця порожня, тому карти названо за іменами файлів.
upload-no-header = { $file }: таблицю не використано. У першому рядку потрібні заголовки «файл» і «назва».
upload-other-tab = { $file }: аркуш «{ $name }» пропущено. Читається лише перший аркуш із заголовками.
upload-column-repeated = { $file }: таблицю не використано, стовпець «{ $name }» повторює інший. Приберіть один із них.
upload-column-unknown = { $file }: стовпець «{ $name }» пропущено. Потрібні заголовки: файл, назва, опис і теги.
upload-too-many-rows = { $file }: забагато рядків, межа — { $most }. Залиште по одному на фото.
upload-open-quote = { $file }, рядок { $line }: не закрито лапки, тому таблицю не використано.
upload-row-too-long = { $file }, рядок { $line }: клітинок більше, ніж заголовків, тому рядок пропущено.
upload-row-no-file = { $file }, рядок { $line }: не вказано файл, тому рядок пропущено.
upload-row-no-value = { $file }, рядок { $line }: формула не має результату, тому клітинка лишилася порожньою.
upload-row-unmatched = { $file }, рядок { $line }: фото «{ $name }» не знайдено, тому рядок пропущено.
upload-row-repeated = { $file }, рядок { $line }: це фото вже описано в рядку { $earlier }, текст узято звідти.
upload-row-ambiguous = { $file }, рядок { $line }: під «{ $name }» підходить кілька фото, тому рядок пропущено. Підпишіть ці карти тут.
upload-text-cut = { $file }, рядок { $line }: довгий текст скорочено. Межа в знаках — { $most }.
upload-tags-cut = { $file }, рядок { $line }: останні теги пропущено. Межа — { $most }.
