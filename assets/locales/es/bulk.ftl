edit-menu = Edición
cut = Cortar
copy = Copiar
paste = Pegar
key-delete = Supr
send-to = Llevar a…
select-all = Seleccionar todo
select-none = Quitar la selección
rows-selected = { $count } seleccionados
rows-copied = { $count ->
    [one] Copiado. Ctrl+V lo pega en cualquier actividad o paquete.
   *[other] { $count } copiados. Ctrl+V los pega en cualquier actividad o paquete.
}
rows-cut = { $count ->
    [one] Cortado. Ctrl+V lo pega en cualquier actividad o paquete.
   *[other] { $count } cortados. Ctrl+V los pega en cualquier actividad o paquete.
}
send-title = { $count ->
    [one] ¿Adónde lo llevamos?
   *[other] ¿Adónde llevamos estos { $count }?
}
send-to-activity = Mover a otra actividad
send-to-named = Mover a { $name }
send-to-pack = Copiar a otro paquete, que se abrirá
copy-failed = No se pudo copiar. El paquete sigue como estaba
paste-failed = No se pudo pegar. El paquete sigue como estaba
paste-nothing = Lo que se copió ya no está. Cópialo otra vez.
paste-unsuitable = Esta lista no admite elementos de ese tipo. Para pegarlos como una actividad nueva, elige antes «Datos del paquete».
paste-no-room = No caben: esta lista admite { $max } como mucho.
paste-too-large = Se pueden pegar hasta { $rows } filas a la vez, con { $chars } caracteres en cada celda.
paste-losses = Esto no cabe en esa actividad
paste-keeps-originals = Los originales se quedan donde están.
paste-left-out = Estas celdas no tienen columna en esta lista
import-into-list = Añadir a esta lista
table = Tabla
table-or-cards = Ver como tabla o fichas
table-cell-box = Texto de la celda
table-no-columns = Esta lista solo se puede editar como fichas.
open-card = Abrir la ficha
keys-table = Escribe o pulsa Enter para editar · Tab avanza · Ctrl+V pega filas · Esc sale
find-and-replace = Buscar y reemplazar
find-text = Texto que se busca
replace-with = Reemplazar por
find-whole-words = Palabras completas
find-matching-case = Distinguir mayúsculas
find-about = Se busca en todo el paquete, menos dentro de las fórmulas.
found = { $count ->
    [one] Aparece 1 vez.
   *[other] Aparece { $count } veces.
}
replace-all = Reemplazar todo
replaced = { $count ->
    [one] 1 reemplazo. Ctrl+Z lo deshace.
   *[other] { $count } reemplazos. Ctrl+Z los deshace.
}
suggest-pictures = Sugerir imágenes
suggest-about = Ya están marcadas las que se llaman como la palabra. Pulsa otra para cambiarla, o la marcada para quitarla.
suggest-no-words = En esta lista no hay palabras sin imagen.
suggest-none = No hay dibujo de esto.
suggest-accept = { $count ->
    [one] Poner 1 imagen
   *[other] Poner { $count } imágenes
}
