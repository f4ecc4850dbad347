### What the deck page says of a file that it could not use, or used only in part

## One file

upload-broken = { $file } is broken, or is not a picture. Try a JPEG or PNG copy of it.
upload-too-many-pixels = { $file } is too big: the limit in megapixels is { $most }. Send a smaller copy.
upload-too-heavy = { $file } needs too much memory to open. Send a smaller copy, or a screenshot of it.
upload-too-slow = { $file } took too long to open. Try again, or send a smaller copy.
upload-too-large = { $file } is over { $most } MB. Send a smaller copy.
upload-empty = { $file } is empty. If it is kept in the cloud, download it first, then send it again.
upload-video = { $file } is a video. Pause it, take a screenshot, and send that.
upload-document = { $file } is a document. Send its pictures one by one, or screenshots of them.
upload-sheet-alone = { $file } has words, but no photos. Name it cards.csv or cards.xlsx and zip it with its photos, or add the photos and name them here.

## A zip

upload-other-archive = { $file } is an archive, but not a zip. Send a zip, or the photos themselves.
upload-damaged-zip = { $file } is damaged, or is not a zip. Zip the photos again, or send them as they are.
upload-password = { $file } has a password. Send a zip without one, or the photos themselves.
upload-zip-too-large = { $file } is over { $most } MB. Split it into smaller zips, or send the photos themselves.
upload-unpacks-too-large = { $file } holds over { $most } MB once unpacked. Zip only the photos for your cards.
upload-too-many-files = { $file } holds too many files: the limit is { $most }. Zip only the photos for your cards.
upload-too-many-pictures = { $file } holds too many photos: the limit is { $most }. Take some out.
upload-no-pictures = { $file } has no photos in it. JPEG, PNG, HEIC and WebP all work.
upload-damaged-entry = { $file } is damaged inside the zip. Make the zip again, or send the photo by itself.
upload-packing = { $file } is packed in a way that cannot be opened here. Unzip it, and send the photos themselves.
upload-link = { $file } points outside the zip, so it was left out. Send the photo itself.
upload-left-out = { $file } was left out. If it is a card, send it as JPEG or PNG.
upload-code-page = { $file } does not say which alphabet it uses. Check that the names look right.
upload-unknown-code-page = “{ $file }” is no encoding known here. Choose one of the readings offered.

## The sheet in a zip

upload-other-sheet = { $file } was left out. If it names the cards, call it cards.csv or cards.xlsx.
upload-second-sheet = { $file } was left out, as the names come from { $other }.
upload-sheet-unreadable = { $file } could not be read. Save it again as .xlsx or CSV with no password, or name the cards here.
upload-sheet-too-large = { $file } holds too much to read. Copy just the cards’ rows into a new sheet.
upload-sheet-empty = { $file } is empty, so the cards are named after their files.
upload-no-header = { $file } was not used. Its first row needs the headings “file” and “name”.
upload-other-tab = { $file }: the tab “{ $name }” was left out. Only the first tab with headings is read.
upload-column-repeated = { $file } was not used: the column “{ $name }” means the same as another. Remove one of them.
upload-column-unknown = { $file }: the column “{ $name }” was left out. The headings are file, name, description and tags.
upload-too-many-rows = { $file } has too many rows: the limit is { $most }. Keep one for each photo.
upload-open-quote = { $file }, row { $line }: a quotation mark is never closed, so the sheet was not used.
upload-row-too-long = { $file }, row { $line }: there are more cells than headings, so the row was left out.
upload-row-no-file = { $file }, row { $line }: no file is named, so the row was left out.
upload-row-no-value = { $file }, row { $line }: a formula has no result, so its cell was left empty.
upload-row-unmatched = { $file }, row { $line }: no photo is called “{ $name }”, so the row was left out.
upload-row-repeated = { $file }, row { $line }: this photo already has words in row { $earlier }, and those were kept.
upload-row-ambiguous = { $file }, row { $line }: more than one photo is called “{ $name }”, so the row was left out. Name those cards here.
upload-text-cut = { $file }, row { $line }: a long text was shortened. The limit in characters is { $most }.
upload-tags-cut = { $file }, row { $line }: the last tags were left out. The limit is { $most }.
