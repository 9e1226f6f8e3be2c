<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="ludoteca-{{id}}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>{{title}}</title>
      <item identifier="pack" identifierref="page" isvisible="true">
        <title>{{title}}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="manifest.webmanifest"/>
      <file href="worker.js"/>
      <file href="icon.png"/>
    </resource>
  </resources>
</manifest>
