severity-error = error
severity-warning = warning
place-position = line { $line }, column { $column }
place-titled = { $item } “{ $title }”
problem-empty = This needs filling in.
problem-no-items = There is nothing yet: add at least one item.
problem-few-items = { $count ->
    [1] There is 1; at least { $min } are recommended.
   *[other] There are { $count }; at least { $min } are recommended.
}
problem-row-count = { $count ->
    [1] There is 1, and there must be { $min } to { $max }.
   *[other] There are { $count }, and there must be { $min } to { $max }.
}
problem-long = It has { $count } characters; at most { $max } are recommended.
problem-range = It is { $value }; between { $min } and { $max } is recommended.
problem-color = “{ $value }” is not a colour. Pick one, or write it like #4ECDC4.
problem-quantity = A picture can be drawn at most { $max } times.
problem-misread = “{ $value }” is not understood. It must be { $expected }.
expected-whole = a whole number
expected-number = a number
expected-flag = yes or no (true or false)
expected-choice = one of these values: { $values }
expected-file = the name of a file
expected-face = a text or a picture, with its “tipo” and its “valor”
expected-text = a text
problem-empty-question = The question is empty. Write it, or give it a picture or a sound.
problem-no-answer = Write at least one accepted answer.
problem-no-right-option = No option is right. Mark at least one.
problem-options-and-answers = It has options and typed answers too. Keep only one or the other.
problem-repeated-option = This option is repeated. Change it or remove it.
problem-empty-option = This option is empty and will not be shown.
problem-ambiguous-number = “{ $value }” reads as thousands in some countries and as decimals in others, and both will be accepted. To avoid that, write it without a thousands separator or with another number of decimals.
problem-empty-slide = The slide is empty. Give it a text, a picture or a sound.
problem-unknown-section = The wheel has no section “{ $name }”. Pick one of its own.
problem-few-faces = The questions use { $count } sections, so the wheel will have more faces.
problem-lone-cards = { $count ->
    [1] One pair has no second card, so the first will be repeated.
   *[other] { $count } pairs have no second card, so the first will be repeated.
}
problem-unknown-kind = This version does not know the kind “{ $kind }”. The activity is kept, but playing it needs a newer version.
file-problem = “{ $name }”: { $cause }
file-empty = The file is empty.
file-not-a-pack = This is not a Ludoteca pack: it must be a .ludo, or a .json with “actividades”.
file-newer-format = The pack uses format { $found }, and this version reads up to { $known }. Open it with a newer version of Ludoteca.
file-bad-format = “formato” must be the number { $known }.
shape-object = An object, in braces, belongs here.
shape-list = A list, in square brackets, belongs here.
shape-id = The identifier must be a text or a number.
json-comma = A comma is missing.
json-colon = The colon after the name is missing.
json-unclosed = The file ends before what opens here is closed. It may be incomplete.
json-string = A text is malformed or not closed, near “{ $near }”.
json-unexpected = “{ $near }” was not expected. Check the quotes, commas and braces.
zip-damaged = The file is damaged or incomplete. Copy it again.
zip-no-manifest = The compressed file holds no pack (pack.json).
zip-outside = The entry “{ $name }” points outside the pack, so it is not opened.
zip-unsupported = The file has a password or an unusual compression. Compress it again as a plain .zip.
media-missing = The file is not in the pack. Add it again.
media-outside = The file is outside the pack. Copy it into the pack's folder.
media-on-the-web = Ludoteca does not use the internet. Download the file and add it to the pack.
media-bad-inline = The embedded file is damaged. Add it again.
media-bad-picture = The picture is damaged, or is not PNG, JPEG, WebP, GIF, BMP or SVG.
media-bad-sound = The sound is damaged, or is not MP3, M4A, Ogg, Opus, WAV or FLAC.
media-unsupported = It is not a picture (PNG, JPEG, WebP, GIF, BMP, SVG), a sound (MP3, M4A, Ogg, Opus, WAV, FLAC), a video or subtitles.
limit-file-size = It is over the limit of { $limit } MiB.
limit-depth = It is over the limit of { $limit } levels of nesting.
limit-values = It is over the limit of { $limit } values. Split the pack.
limit-entries = It is over the limit of { $limit } files. Split the pack.
limit-unpacked = Unpacked, it is over the limit of { $limit } GiB. Split the pack.
limit-pixels = The picture is over the limit of { $limit } megapixels. Make it smaller.
limit-activities = It is over the limit of { $limit } activities. Split the pack.
limit-items = It is over the limit of { $limit } items. Split the pack.
io-not-found = The file or its folder cannot be found. If it was on a USB stick, plug it in again.
io-full = The disk is full. Free some space or choose another.
io-denied = There is no permission to use that file or folder, or it is read-only.
in-data-folder = { $cause } Ludoteca keeps its data in { $path }
io-folder = It is a folder, not a file.
io-damaged = The file is damaged.
io-other = The disk did not respond (code { $code }). If it is a USB stick, plug it in again.
check-passed = { $count ->
    [1] no errors (1 activity)
   *[other] no errors ({ $count } activities)
}
import-too-large = Use -o OUT.ludo, or -o OUT.json --media-folder.
schema-title = Ludoteca pack
schema-media = A path relative to the pack, or a data: URI.
schema-range = Between { $min } and { $max } is recommended.
problem-all-right = Every option is right, so nobody can miss. Add a wrong one.
problem-two-keys = It looks the same as question { $number }, but has another right answer. Change one of them.
problem-one-item = With only one there is nothing to choose. At least { $min } are recommended.
problem-one-side = One side is the same in every pair, so nobody can miss.
io-in-use = Another program has the file open. If it is open in Excel, Word or a PDF reader, close it and try again.
io-reserved-name = Windows allows no file named "{ $name }". Choose another name.
problem-text-limit = It has { $count } characters, and a text may have { $max } at most. Split it among several activities.
