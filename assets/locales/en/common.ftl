and-more = … and { $count } more.
cancel = Cancel
choose = Choose
close = Close
delete = Delete
remove = Remove
replace = Replace
save = Save
understood = OK
listen = Listen
job-cancelled = It was cancelled.
pack-untitled = Untitled pack
picture-undescribed = Picture
picture-description = Description
activity-count = { $count ->
    [1] 1 activity
   *[other] { $count } activities
}
level-all = All
level-maternal = Nursery
level-preescolar = Preschool
level-primaria = Primary
level-secundaria = Secondary
picker-filter = Supported files
picker-name = File name
picker-replace = That file already exists
picker-replace-detail = If you replace “{ $name }”, what it holds now is lost.
picker-up = Up one folder
picker-waiting = Choose in the other window
place-desktop = Desktop
place-documents = Documents
place-downloads = Downloads
place-drive = Drive { $name }
place-home = Home
place-pictures = Pictures
