export-web = Para teléfonos o Moodle
export-web-about = Una página que se juega sin instalar nada.
web-page = Un archivo para enviar (.html)
web-page-about = Por mensaje, correo o memoria USB. No necesita internet.
web-page-where = ✅ Computadoras: con doble clic.
    ✅ Android: con «Abrir con… Chrome». Puede que no guarde el progreso al cerrar.
    ❌ iPhone y iPad: no lo abren. Necesitan la otra forma.
web-site = Para Moodle o un sitio web (.zip)
web-site-about = Un paquete SCORM 1.2, que también es un sitio.
web-site-where = ✅ Moodle u otra aula virtual: súbelo como «Paquete SCORM». La nota llega sola.
    ✅ Un sitio con https: descomprímelo allí. Tras una visita funciona sin internet.
    ✅ Así se abre en Android, en iPhone y en computadoras.
web-small-pictures = Imágenes más pequeñas, a la medida de un teléfono
web-size = Ocupa { $size } MB
web-size-large = Es mucho para un correo, y tardará en abrirse en un teléfono. Lo que más pesa son los videos.
web-too-large = Una página admite hasta { $limit } MB de imágenes, sonidos y videos. Quita algún video o divide el paquete.
web-no-player = Esta copia de Ludoteca se compiló sin el reproductor web. Las descargas lo traen, y también scripts/run en el código fuente. O ejecuta scripts/build-web-player, y pon la ruta que imprime en la variable LUDOTECA_WEB_PLAYER.
page-loading = Preparando el juego…
page-cannot-start = El juego no puede empezar aquí.
page-how-to-open = Necesita un navegador reciente, con JavaScript y WebGL. En Android, descarga el archivo y elige «Abrir con… Chrome». En un iPhone o un iPad no se abre como archivo: pide a tu docente el enlace o entra por el aula virtual.
page-stopped = El juego se detuvo. Vuelve a cargar la página para seguir.
page-your-name = Escribe tu nombre
page-who-plays = ¿Quién juega?
page-edit-student = Soy yo. Cambiar mi nombre o mi personaje.
page-switch-student = Jugar con este perfil.
page-new-student = Para otra persona que usa este aparato.
page-name-from-lms = Tu nombre es el del aula virtual.
page-no-storage = Aquí no se guarda tu progreso. Pulsa Entregar antes de cerrar.
page-no-storage-in-lms = Tu nota se guarda, pero las partidas a medias no.
page-lms-failed = Tu nota no llegó al aula virtual. Se enviará con la próxima respuesta.
page-unreadable = No se pudo leer tu progreso
page-unreadable-detail = Quedó guardado aparte en este navegador, y empiezas de nuevo.
page-hand-in = Entregar tu trabajo
page-hand-in-detail = Se crea un archivo con tu nombre y tus respuestas. Envíaselo a tu docente. Si no se abre la ventana de compartir, búscalo en Descargas.
page-no-voice = Este aparato no tiene una voz propia para el idioma «{ $language }».
page-cannot-play = Este navegador no puede reproducir este archivo.
