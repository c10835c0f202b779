<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.burnish.Burnish</id>
  <name>Burnish</name>
  <summary>Edit materials and see how lighting works</summary>
  <summary xml:lang="es">Edita materiales y descubre cómo funciona la iluminación</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Burnish authors</developer_name>
  <description>
    <p>
      Burnish is a material editor and model viewer for artists, and for students and teachers of the lighting
      equation. It draws with its own OpenGL 1.1 software renderer, so it needs no graphics card.
    </p>
    <p xml:lang="es">
      Burnish es un editor de materiales y visor de modelos para artistas, y para quienes estudian o enseñan la
      ecuación de iluminación. Dibuja con su propio renderizador OpenGL 1.1 por software, así que no necesita tarjeta
      gráfica. La traducción al español es obra de un modelo de lenguaje.
    </p>
    <ul>
      <li>Open OBJ, glTF, FBX, Collada, PLY, STL and many other models</li>
      <li xml:lang="es">Abre modelos OBJ, glTF, FBX, Collada, PLY, STL y muchos más</li>
      <li>Edit front and back materials side by side, or start from a preset</li>
      <li xml:lang="es">Edita a la vez los materiales del anverso y del reverso, o parte de un preajuste</li>
      <li>Drag eight lights around the model</li>
      <li xml:lang="es">Arrastra ocho luces alrededor del modelo</li>
      <li>See term by term why a pixel has its colour</li>
      <li xml:lang="es">Descubre, término a término, por qué un píxel tiene su color</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.burnish.Burnish.desktop</launchable>
  <provides>
    <binary>burnish</binary>
    <mediatype>application/x-burnish-document</mediatype>
    <mediatype>application/x-burnish-material</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>
