and-more = … y { $count } más.
cancel = Cancelar
choose = Elegir
close = Cerrar
delete = Eliminar
remove = Quitar
replace = Reemplazar
save = Guardar
understood = Entendido
listen = Escuchar
job-cancelled = Se canceló.
pack-untitled = Paquete sin título
picture-undescribed = Imagen
picture-description = Descripción
activity-count = { $count ->
    [1] 1 actividad
   *[other] { $count } actividades
}
level-all = Todos
level-maternal = Maternal
level-preescolar = Preescolar
level-primaria = Primaria
level-secundaria = Secundaria
picker-filter = Archivos compatibles
picker-name = Nombre del archivo
picker-replace = Ese archivo ya existe
picker-replace-detail = Si reemplazas «{ $name }», se pierde lo que tiene ahora.
picker-up = Subir una carpeta
picker-waiting = Elige en la otra ventana
place-desktop = Escritorio
place-documents = Documentos
place-downloads = Descargas
place-drive = Unidad { $name }
place-home = Mi carpeta
place-pictures = Imágenes
