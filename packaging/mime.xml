<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ludoteca-pack">
    <comment>Ludoteca pack</comment>
    <comment xml:lang="es">Paquete de Ludoteca</comment>
    <sub-class-of type="application/zip"/>
    <icon name="ludoteca"/>
    <glob pattern="*.ludo"/>
  </mime-type>
  <mime-type type="application/x-ludoteca-results">
    <comment>Ludoteca results</comment>
    <comment xml:lang="es">Resultados de Ludoteca</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ludoteca"/>
    <glob pattern="*.ludores"/>
  </mime-type>
</mime-info>
