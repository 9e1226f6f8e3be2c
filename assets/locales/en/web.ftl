export-web = For phones or Moodle
export-web-about = A page that plays with nothing installed.
web-page = One file to send (.html)
web-page-about = By message, mail or USB stick. It needs no internet.
web-page-where = ✅ Computers: with a double click.
    ✅ Android: with “Open with… Chrome”. It may not keep progress once closed.
    ❌ iPhone and iPad: they do not open it. They need the other form.
web-site = For Moodle or a website (.zip)
web-site-about = A SCORM 1.2 package, which is also a site.
web-site-where = ✅ Moodle or another LMS: upload it as a “SCORM package”. The score arrives by itself.
    ✅ A site with https: unzip it there. After one visit it works offline.
    ✅ This way it opens on Android, on iPhone and on computers.
web-small-pictures = Smaller pictures, sized for a phone
web-size = It takes { $size } MB
web-size-large = That is a lot for mail, and a phone will be slow to open it. Videos weigh most.
web-too-large = A page takes up to { $limit } MB of pictures, sounds and videos. Remove a video or split the pack.
web-no-player = This copy of Ludoteca was built without the web player. The downloads have it, and so does scripts/run in the source. Or run scripts/build-web-player, and put the path that it prints in the variable LUDOTECA_WEB_PLAYER.
page-loading = Getting the game ready…
page-cannot-start = The game cannot start here.
page-how-to-open = It needs a recent browser, with JavaScript and WebGL. On Android, download the file and choose “Open with… Chrome”. On an iPhone or an iPad it does not open as a file: ask your teacher for the link, or go in through the school's LMS.
page-stopped = The game has stopped. Load the page again to go on.
page-your-name = Write your name
page-who-plays = Who is playing?
page-edit-student = That is me. Change my name or my character.
page-switch-student = Play with this profile.
page-new-student = For somebody else who uses this device.
page-name-from-lms = Your name comes from the LMS.
page-no-storage = Your progress is not kept here. Press Hand in before you close.
page-no-storage-in-lms = Your score is kept, but unfinished games are not.
page-lms-failed = Your score did not reach the LMS. It will be sent with your next answer.
page-unreadable = Your progress could not be read
page-unreadable-detail = It has been kept apart in this browser, and you start again.
page-hand-in = Hand in your work
page-hand-in-detail = This makes a file with your name and your answers. Send it to your teacher. If no sharing window opens, look for it in Downloads.
page-no-voice = This device has no voice of its own for the language “{ $language }”.
page-cannot-play = This browser cannot play this file.
