edit-menu = Edit
cut = Cut
copy = Copy
paste = Paste
key-delete = Del
send-to = Send to…
select-all = Select all
select-none = Clear the selection
rows-selected = { $count } selected
rows-copied = { $count ->
    [one] Copied. Ctrl+V pastes it in any activity or pack.
   *[other] { $count } copied. Ctrl+V pastes them in any activity or pack.
}
rows-cut = { $count ->
    [one] Cut. Ctrl+V pastes it in any activity or pack.
   *[other] { $count } cut. Ctrl+V pastes them in any activity or pack.
}
send-title = { $count ->
    [one] Where should it go?
   *[other] Where should these { $count } go?
}
send-to-activity = Move to another activity
send-to-named = Move to { $name }
send-to-pack = Copy to another pack, which will open
copy-failed = It could not be copied. The pack is as it was
paste-failed = It could not be pasted. The pack is as it was
paste-nothing = What was copied is gone. Copy it again.
paste-unsuitable = This list does not take items of that kind. To paste them as a new activity, choose “Pack details” first.
paste-no-room = They do not fit: this list takes { $max } at most.
paste-too-large = Up to { $rows } rows can be pasted at a time, with { $chars } characters in each cell.
paste-losses = This does not fit in that activity
paste-keeps-originals = The originals stay where they are.
paste-left-out = These cells have no column in this list
import-into-list = Add to this list
table = Table
table-or-cards = Show as a table or cards
table-cell-box = Cell text
table-no-columns = This list can only be edited as cards.
open-card = Open the card
keys-table = Type or press Enter to edit · Tab moves on · Ctrl+V pastes rows · Esc leaves
find-and-replace = Find and replace
find-text = Text to find
replace-with = Replace with
find-whole-words = Whole words
find-matching-case = Match case
find-about = The whole pack is searched, except inside formulas.
found = { $count ->
    [one] Found once.
   *[other] Found { $count } times.
}
replace-all = Replace all
replaced = { $count ->
    [one] 1 replacement. Ctrl+Z undoes it.
   *[other] { $count } replacements. Ctrl+Z undoes them.
}
suggest-pictures = Suggest pictures
suggest-about = Those named like the word are already ticked. Press another to change it, or the ticked one to drop it.
suggest-no-words = This list has no words without a picture.
suggest-none = There is no drawing of this.
suggest-accept = { $count ->
    [one] Add 1 picture
   *[other] Add { $count } pictures
}
