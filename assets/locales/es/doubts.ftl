import-assume = { $doubt } Indícalo con { $flags }.
import-assume-flag = --assume { $topic }={ $name } ({ $label })
import-assume-or = { $first } o { $second }
import-assume-unused = Este archivo no plantea ninguna duda sobre «{ $topic }», así que ese --assume no se usó.
import-doubt-blocks = Responde a la pregunta de arriba para poder importar.
import-unplayable = Conviene revisar esto después de importar:
import-unplayable-more = Y { $count } más.
export-nothing = El paquete no tiene preguntas ni parejas de texto que se puedan exportar.
doubt-part = Los números de las preguntas se repiten en varias partes. ¿De cuál es esta lista de respuestas?
reading-part-first = De la primera
reading-part-last = De la última
doubt-columns = La tabla no tiene encabezado ni columna de respuestas. ¿Qué son las filas como «{ $row }»?
reading-columns-pairs = Parejas: las dos primeras columnas
reading-columns-questions = Preguntas: la primera opción es la correcta
