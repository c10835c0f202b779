<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AmbientLinkBox</name>
    <message>
        <source>= Diffuse</source>
        <translation>= Difuso</translation>
    </message>
    <message>
        <source>Link ambient and diffuse, front</source>
        <translation>Vincular ambiente y difuso, anverso</translation>
    </message>
    <message>
        <source>Link ambient and diffuse, back</source>
        <translation>Vincular ambiente y difuso, reverso</translation>
    </message>
    <message>
        <source>Edit the ambient and diffuse colours as one (GL_AMBIENT_AND_DIFFUSE).
Linking gives both the diffuse colour.</source>
        <translation>Edita los colores ambiente y difuso como uno solo (GL_AMBIENT_AND_DIFFUSE).
Al vincularlos, ambos toman el color difuso.</translation>
    </message>
</context>
<context>
    <name>ControlRow</name>
    <message>
        <source>R</source>
        <comment>red</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>G</source>
        <comment>green</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>B</source>
        <comment>blue</comment>
        <translation>B</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>Material “%1”</source>
        <translation>Material «%1»</translation>
    </message>
    <message>
        <source>Texture: %1</source>
        <translation>Textura: %1</translation>
    </message>
    <message>
        <source>Texture: %1 (missing)</source>
        <translation>Textura: %1 (no encontrada)</translation>
    </message>
    <message>
        <source>Colour-material mode is on</source>
        <translation>El modo de material de color está activado</translation>
    </message>
    <message>
        <source>Front and back</source>
        <translation>Anverso y reverso</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Anverso</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Reverso</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>Dim the lights</source>
        <translation>Atenuar las luces</translation>
    </message>
    <message>
        <source>Dim the lights and the material</source>
        <translation>Atenuar las luces y el material</translation>
    </message>
    <message>
        <source>Dim the material</source>
        <translation>Oscurecer el material</translation>
    </message>
    <message>
        <source>Colours are clipped</source>
        <translation>Hay colores recortados</translation>
    </message>
    <message>
        <source>On %1, the terms add up to well over 1. Red, green and blue are each cut off there, which flattens the shading and shifts the hue.</source>
        <translation>En %1, los términos suman bastante más de 1. El rojo, el verde y el azul se recortan ahí por separado, lo que aplana el sombreado y altera el tono.</translation>
    </message>
    <message>
        <source>The normals contradict the faces</source>
        <translation>Las normales contradicen a las caras</translation>
    </message>
    <message>
        <source>The order of a triangle&apos;s corners says which side is its front, and this model&apos;s normals stand on the other side. Lighting then shades it as if it faced away. One-sided lighting goes by the normals alone.</source>
        <translation>El orden de los vértices de un triángulo indica cuál es su anverso, y las normales de este modelo salen por el otro lado. Por eso se ilumina como si estuviera de espaldas. La iluminación a una cara se guía solo por las normales.</translation>
    </message>
    <message>
        <source>Light it by its normals</source>
        <translation>Iluminar según las normales</translation>
    </message>
    <message>
        <source>Faces are inside out</source>
        <translation>Hay caras del revés</translation>
    </message>
    <message>
        <source>The fronts of %1 face inwards, so from outside you see backs. Two-sided lighting gives them the back material, and one-sided lighting lights them from behind.</source>
        <translation>Los anversos de %1 miran hacia dentro, así que desde fuera ves reversos. La iluminación a dos caras les da el material del reverso, y la de una cara los ilumina por detrás.</translation>
    </message>
    <message>
        <source>Flip the faces</source>
        <translation>Invertir las caras</translation>
    </message>
    <message>
        <source>A back material is hidden</source>
        <translation>Hay un material de reverso oculto</translation>
    </message>
    <message>
        <source>The back of %1 is in view and has values of its own, but one-sided lighting uses the front material, and the front&apos;s normal, on both sides.</source>
        <translation>El reverso de %1 está a la vista y tiene valores propios, pero la iluminación a una cara usa en ambos lados el material y la normal del anverso.</translation>
    </message>
    <message>
        <source>Light both sides</source>
        <translation>Iluminar ambas caras</translation>
    </message>
    <message>
        <source>All the lights are off.</source>
        <translation>Todas las luces están apagadas.</translation>
    </message>
    <message>
        <source>The lights are too weak, or turned away.</source>
        <translation>Las luces son muy débiles o apuntan a otro lado.</translation>
    </message>
    <message>
        <source>Make light %1 a plain white light</source>
        <translation>Hacer de la luz %1 una luz blanca simple</translation>
    </message>
    <message>
        <source>Turn light 0 on</source>
        <translation>Encender la luz 0</translation>
    </message>
    <message>
        <source>Attenuation has used up the light before it arrives. Distances count in the model&apos;s radius.</source>
        <translation>La atenuación agota la luz antes de que llegue. Las distancias se miden en radios del modelo.</translation>
    </message>
    <message>
        <source>Remove the attenuation</source>
        <translation>Quitar la atenuación</translation>
    </message>
    <message>
        <source>The lights that are on are black, or nearly so.</source>
        <translation>Las luces encendidas son negras, o casi.</translation>
    </message>
    <message>
        <source>Brighten light %1</source>
        <translation>Intensificar la luz %1</translation>
    </message>
    <message>
        <source>You are looking at back faces, and one-sided lighting lights them as if they faced away.</source>
        <translation>Estás viendo reversos, y la iluminación a una cara los trata como si estuvieran de espaldas.</translation>
    </message>
    <message>
        <source>The lights are behind the surface or inside the model, so N·L is not above zero.</source>
        <translation>Las luces están detrás de la superficie o dentro del modelo, así que N·L no pasa de cero.</translation>
    </message>
    <message>
        <source>Move light %1 to the front</source>
        <translation>Traer la luz %1 al frente</translation>
    </message>
    <message>
        <source>A spot points away</source>
        <translation>Un foco apunta a otro lado</translation>
    </message>
    <message>
        <source>The cone of light %1 misses everything in view. Outside its cut-off angle, a spot gives no light at all, not even ambient.</source>
        <translation>El cono de la luz %1 no alcanza nada visible. Fuera de su ángulo de corte, un foco no da luz alguna, ni siquiera ambiente.</translation>
    </message>
    <message>
        <source>Aim light %1 at the model</source>
        <translation>Apuntar la luz %1 al modelo</translation>
    </message>
    <message>
        <source>No light reaches the surface</source>
        <translation>No llega luz a la superficie</translation>
    </message>
    <message>
        <source>%1 Only ambient light is left, and that shows no shape.</source>
        <translation>%1 Solo queda la luz ambiente, que no revela la forma.</translation>
    </message>
    <message>
        <source>A highlight falls between the vertices</source>
        <translation>Un reflejo cae entre los vértices</translation>
    </message>
    <message>
        <source>A pool of light falls between the vertices</source>
        <translation>Una mancha de luz cae entre los vértices</translation>
    </message>
    <message>
        <source>OpenGL works out the lighting only at the vertices. On %1 they lie so far apart that most of a bright patch is lost, and it flickers as the model turns.</source>
        <translation>OpenGL calcula la iluminación solo en los vértices. En %1 están tan separados que se pierde casi toda una zona brillante, que parpadea al girar el modelo.</translation>
    </message>
    <message>
        <source>Light every pixel</source>
        <translation>Iluminar cada píxel</translation>
    </message>
    <message>
        <source>The colour material overrides an edit</source>
        <translation>El material de color anula un cambio</translation>
    </message>
    <message>
        <source>You changed the %1 of %2, but while the colour material is on, the current colour or the vertex colours are used instead.</source>
        <translation>Cambiaste valores de %2 (%1), pero mientras el material de color está activado se usan en su lugar el color actual o los colores de vértice.</translation>
    </message>
    <message>
        <source>Turn the colour material off</source>
        <translation>Desactivar el material de color</translation>
    </message>
    <message>
        <source>Shininess 0 washes the surface out</source>
        <translation>El brillo 0 blanquea la superficie</translation>
    </message>
    <message>
        <source>Anything to the power 0 is 1, so the highlight on %1 is at full strength wherever the light falls. For no highlight at all, make the specular colour black.</source>
        <translation>Todo número elevado a 0 da 1, así que el reflejo de %1 es máximo allí donde llega la luz. Para que no haya reflejo, pon el color especular en negro.</translation>
    </message>
    <message>
        <source>Set the shininess to %1</source>
        <translation>Poner el brillo en %1</translation>
    </message>
    <message>
        <source>Ramp indexes are out of order</source>
        <translation>Los índices de la rampa están desordenados</translation>
    </message>
    <message>
        <source>Light moves a pixel from the ambient index up to the diffuse one, and never past the specular one. They must rise in that order, and those of %4 do not: %L1, %L2, %L3.</source>
        <translation>La luz lleva un píxel del índice ambiente al difuso, y nunca más allá del especular. Deben crecer en ese orden, y los de %4 no lo hacen: %L1; %L2; %L3.</translation>
    </message>
    <message>
        <source>Put the indexes in order</source>
        <translation>Ordenar los índices</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>The pixel shows the background, which is not lit.</source>
        <translation>El píxel muestra el fondo, que no se ilumina.</translation>
    </message>
    <message>
        <source>These points or lines have no normals, so they are drawn in a plain colour.</source>
        <translation>Estos puntos o líneas no tienen normales, así que se dibujan en un color liso.</translation>
    </message>
    <message>
        <source>Points and lines are always lit with the front material.</source>
        <translation>Los puntos y las líneas se iluminan siempre con el material del anverso.</translation>
    </message>
    <message>
        <source>The triangle faces the viewer, so the front material lights it.</source>
        <translation>El triángulo mira al observador, así que se ilumina con el material del anverso.</translation>
    </message>
    <message>
        <source>The triangle faces away and lighting is two-sided, so the back material lights it, with N reversed.</source>
        <translation>El triángulo está de espaldas y la iluminación es a dos caras, así que se ilumina con el material del reverso y con N invertida.</translation>
    </message>
    <message>
        <source>The triangle faces away, but lighting is one-sided: the front material lights it, and N is not reversed.</source>
        <translation>El triángulo está de espaldas, pero la iluminación es a una cara: se ilumina con el material del anverso y N no se invierte.</translation>
    </message>
</context>
<context>
    <name>ExportFormat</name>
    <message>
        <source>in this format, it can hold only one material</source>
        <translation>en este formato solo puede contener un material</translation>
    </message>
    <message>
        <source>A preset holds one material, so each after the first gets a file beside it (%1 in all).</source>
        <translation>Un preajuste contiene un solo material, así que cada uno de los demás va en un archivo aparte (%1 en total).</translation>
    </message>
    <message>
        <source>Burnish preset</source>
        <translation>Preajuste de Burnish</translation>
    </message>
    <message>
        <source>Burnish document</source>
        <translation>Documento de Burnish</translation>
    </message>
    <message>
        <source>Points are left out, because Collada has none.</source>
        <translation>Se omiten los puntos, porque Collada no los admite.</translation>
    </message>
    <message>
        <source>the model has only points, which Collada cannot hold</source>
        <translation>el modelo solo tiene puntos, que Collada no admite</translation>
    </message>
    <message>
        <source>Collada</source>
        <translation>Collada</translation>
    </message>
    <message>
        <source>Other programs see metal and roughness. Burnish gets the exact values back.</source>
        <translation>Los demás programas ven metalicidad y rugosidad. Burnish recupera los valores exactos.</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>glTF binario</translation>
    </message>
    <message>
        <source>OpenGL calls in C</source>
        <translation>Llamadas de OpenGL en C</translation>
    </message>
    <message>
        <source>three.js</source>
        <translation>three.js</translation>
    </message>
    <message>
        <source>The hierarchy is lost; each part is written where it stands.</source>
        <translation>Se pierde la jerarquía; cada pieza se escribe donde está.</translation>
    </message>
    <message>
        <source>Vertex colours lose their alpha.</source>
        <translation>Los colores de vértice pierden su alfa.</translation>
    </message>
    <message>
        <source>Wavefront materials</source>
        <translation>Materiales Wavefront</translation>
    </message>
    <message>
        <source>Wavefront model</source>
        <translation>Modelo Wavefront</translation>
    </message>
    <message>
        <source>In the names of nodes, spaces and punctuation become underscores.</source>
        <translation>En los nombres de los nodos, los espacios y la puntuación pasan a ser guiones bajos.</translation>
    </message>
    <message>
        <source>X3D</source>
        <translation>X3D</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>The back material is lost.</source>
        <translation>Se pierde el material del reverso.</translation>
    </message>
    <message>
        <source>The format has no back material, so an inward-facing copy of the faces shows it.</source>
        <translation>El formato no tiene material de reverso, así que lo muestra una copia de las caras vuelta hacia dentro.</translation>
    </message>
    <message>
        <source>Values outside 0 to 1 are lost: %1.</source>
        <translation>Se pierden los valores que no están entre 0 y 1: %1.</translation>
    </message>
    <message>
        <source>Approximated: %1.</source>
        <translation>Se aproxima: %1.</translation>
    </message>
    <message>
        <source>Rounded: %1.</source>
        <translation>Se redondea: %1.</translation>
    </message>
    <message>
        <source>Alphas that lighting does not use are lost: %1.</source>
        <translation>Se pierden los alfas que la iluminación no usa: %1.</translation>
    </message>
    <message>
        <source>The colour indexes are lost.</source>
        <translation>Se pierden los índices de color.</translation>
    </message>
    <message>
        <source>Colour-material mode is lost; its colour is written in place of what it stands for.</source>
        <translation>Se pierde el modo de material de color; su color se escribe en lugar de los valores que sustituye.</translation>
    </message>
    <message>
        <source>Vertex colours that the material hides are left out.</source>
        <translation>Se omiten los colores de vértice que el material oculta.</translation>
    </message>
    <message>
        <source>The texture is lost.</source>
        <translation>Se pierde la textura.</translation>
    </message>
    <message>
        <source>The texture was not found, and is left out.</source>
        <translation>La textura no se encontró, y se omite.</translation>
    </message>
    <message>
        <source>The texture is left off meshes that have no UVs.</source>
        <translation>La textura se omite en las mallas sin coordenadas UV.</translation>
    </message>
    <message>
        <source>The way in which the texture repeats is approximated.</source>
        <translation>Se aproxima el modo de repetición de la textura.</translation>
    </message>
    <message>
        <source>The texture&apos;s placement is lost.</source>
        <translation>Se pierde la colocación de la textura.</translation>
    </message>
    <message>
        <source>The texture&apos;s placement is applied to the UVs.</source>
        <translation>La colocación de la textura se aplica a las coordenadas UV.</translation>
    </message>
    <message>
        <source>What the texture&apos;s alpha does is left to the reader.</source>
        <translation>El efecto del alfa de la textura depende del programa que la lea.</translation>
    </message>
    <message>
        <source>Renamed to suit the format: %1.</source>
        <translation>Nombres adaptados al formato: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 pasa a %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>its size of %1 bytes exceeds the .glb limit of 4 GiB; use .gltf instead</source>
        <translation>su tamaño de %1 bytes supera el límite de 4 GiB de un .glb; usa .gltf</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>nothing was written, because these files beside it would be replaced: %1</source>
        <translation>no se escribió nada, porque se reemplazarían estos archivos de su carpeta: %1</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>El portapapeles</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it is not valid JSON (line %1: %2)</source>
        <translation>no es JSON válido (línea %1: %2)</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Burnish (format %1; this one reads %2)</source>
        <translation>se guardó con una versión más reciente de Burnish (formato %1; esta lee el %2)</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Burnish; choose another name</source>
        <translation>se guardó con una versión más reciente de Burnish; elige otro nombre</translation>
    </message>
    <message>
        <source>The texture “%1” was not found, so “%2” stands in for it.</source>
        <translation>No se encontró la textura «%1», así que se usa «%2» en su lugar.</translation>
    </message>
    <message>
        <source>The texture “%1” was not found.</source>
        <translation>No se encontró la textura «%1».</translation>
    </message>
    <message>
        <source>The texture “%1” was left out: %2.</source>
        <translation>Se omitió la textura «%1»: %2.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>you have no permission to read it</source>
        <translation>no tienes permiso para leerlo</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the program %1 is missing; install Burnish again</source>
        <translation>falta el programa %1; vuelve a instalar Burnish</translation>
    </message>
    <message>
        <source>there is not enough memory for it</source>
        <translation>no hay memoria suficiente para él</translation>
    </message>
    <message>
        <source>there is no such file, and no built-in preset of that name</source>
        <translation>no hay ningún archivo ni preajuste incluido con ese nombre</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>El texto pegado</translation>
    </message>
    <message>
        <source>cannot encode the image: WebP allows at most %1 pixels a side</source>
        <translation>no se puede codificar la imagen: WebP admite como máximo %1 píxeles por lado</translation>
    </message>
    <message>
        <source>cannot encode the image: %1</source>
        <translation>no se puede codificar la imagen: %1</translation>
    </message>
    <message>
        <source>cannot create the directory: %1</source>
        <translation>no se puede crear la carpeta: %1</translation>
    </message>
    <message>
        <source>it is no longer a valid image</source>
        <translation>ya no es una imagen válida</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>no se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>“%1” was not found, so “%2” is used instead.</source>
        <translation>No se encontró «%1», así que se usa «%2» en su lugar.</translation>
    </message>
    <message>
        <source>nothing was written, because that would replace the input file “%1”</source>
        <translation>no se escribió nada, porque se reemplazaría el archivo de entrada «%1»</translation>
    </message>
    <message>
        <source>The texture “%1” is truncated, so part of the image may be missing.</source>
        <translation>La textura «%1» está truncada, así que puede faltar parte de la imagen.</translation>
    </message>
    <message>
        <source>The model “%1” could not be opened: %2.</source>
        <translation>No se pudo abrir el modelo «%1»: %2.</translation>
    </message>
    <message>
        <source>the root is not an object with members</source>
        <translation>la raíz no es un objeto con miembros</translation>
    </message>
    <message>
        <source>it cannot be copied, because its JSON is not valid (byte %1: %2)</source>
        <translation>no se puede copiar, porque su JSON no es válido (byte %1: %2)</translation>
    </message>
    <message>
        <source>its size of %1 bytes exceeds the limit of 2 GiB</source>
        <translation>su tamaño de %1 bytes supera el límite de 2 GiB</translation>
    </message>
    <message>
        <source>its “format” is not “%1” (actual value: %2)</source>
        <translation>su «format» no es «%1» (valor real: %2)</translation>
    </message>
    <message>
        <source>its “version” is not a positive integer (actual value: %1)</source>
        <translation>su «version» no es un entero positivo (valor real: %1)</translation>
    </message>
    <message>
        <source>it cannot be read as an image (%1)</source>
        <translation>no se puede leer como imagen (%1)</translation>
    </message>
    <message>
        <source>it is cut short: the data of its %1 × %2 pixels ends at byte %3</source>
        <translation>está truncada: los datos de sus %1 × %2 píxeles terminan en el byte %3</translation>
    </message>
    <message>
        <source>it is a directory, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>the importer exceeded the processor time limit for a file of %1 bytes; the file is probably corrupt</source>
        <translation>el importador superó el límite de tiempo de procesador para un archivo de %1 bytes; probablemente el archivo está dañado</translation>
    </message>
    <message>
        <source>the importer was terminated by signal %1; the file is corrupt or unsupported</source>
        <translation>el importador terminó por la señal %1; el archivo está dañado o no es compatible</translation>
    </message>
    <message>
        <source>the importer exited with status %1; the file is corrupt or unsupported</source>
        <translation>el importador terminó con el estado %1; el archivo está dañado o no es compatible</translation>
    </message>
    <message>
        <source>byte %1: element count %2 is out of range (0 to %3)</source>
        <translation>byte %1: el número de elementos, %2, está fuera del intervalo (de 0 a %3)</translation>
    </message>
    <message>
        <source>the importer returned invalid data: %1</source>
        <translation>el importador devolvió datos no válidos: %1</translation>
    </message>
    <message>
        <source>The preset “%1” was saved without its image, because the texture “%2” is missing or unreadable. It contains only the file name.</source>
        <translation>El preajuste «%1» se guardó sin su imagen, porque la textura «%2» falta o no se puede leer. Solo contiene el nombre del archivo.</translation>
    </message>
    <message>
        <source>it names no model file, and “%1” is not a built-in shape</source>
        <translation>no nombra ningún archivo de modelo, y «%1» no es una forma integrada</translation>
    </message>
</context>
<context>
    <name>GlRules</name>
    <message>
        <source>%1 must be from 0 to 90, or exactly 180 for no cone.</source>
        <translation>%1 debe estar entre 0 y 90, o ser exactamente 180 para que no haya cono.</translation>
    </message>
    <message>
        <source>%1 must not be negative.</source>
        <translation>%1 no admite valores negativos.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 debe estar entre %2 y %3.</translation>
    </message>
</context>
<context>
    <name>ImportJob</name>
    <message>
        <source>an accessor does not fit its buffer</source>
        <translation>un descriptor de acceso no cabe en su búfer</translation>
    </message>
    <message>
        <source>its buffer “%1” was not found</source>
        <translation>no se encontró su búfer «%1»</translation>
    </message>
    <message>
        <source>The model lies so far from the origin that detail finer than %L1 may be lost. Export it nearer the origin, or as OBJ.</source>
        <translation>El modelo está tan lejos del origen que pueden perderse los detalles menores de %L1. Expórtalo más cerca del origen, o como OBJ.</translation>
    </message>
    <message>
        <source>it is compressed with %1, which Burnish cannot read; export it without</source>
        <translation>está comprimido con %1, que Burnish no puede leer; expórtalo sin comprimir</translation>
    </message>
    <message>
        <source>“%1 %2” in the material “%3” was not understood.</source>
        <translation>No se entendió «%1 %2» en el material «%3».</translation>
    </message>
    <message>
        <source>Colours far above 1 were taken to run from 0 to 255.</source>
        <translation>Los colores muy superiores a 1 se interpretaron de 0 a 255.</translation>
    </message>
    <message>
        <source>Line %1 of a material library has no-break spaces, and was skipped.</source>
        <translation>La línea %1 de una biblioteca de materiales tiene espacios de no separación, y se omitió.</translation>
    </message>
    <message>
        <source>You have no permission to read “%1”.</source>
        <translation>No tienes permiso para leer «%1».</translation>
    </message>
    <message>
        <source>No material library defines “%1”.</source>
        <translation>Ninguna biblioteca de materiales define «%1».</translation>
    </message>
    <message>
        <source>Materials were taken from “%1”, which has the model&apos;s name.</source>
        <translation>Los materiales se tomaron de «%1», que se llama como el modelo.</translation>
    </message>
    <message>
        <source>it has no vertices, so it is not an OBJ model</source>
        <translation>no tiene vértices, así que no es un modelo OBJ</translation>
    </message>
    <message>
        <source>Some numbers are malformed, and only their start was read.</source>
        <translation>Algunos números están mal escritos, y solo se leyó su comienzo.</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>falta un número</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>«%1» no es un número</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>there is no vertex with the index %1</source>
        <translation>no hay ningún vértice con el índice %1</translation>
    </message>
    <message>
        <source>it is cut short, or not an OFF model</source>
        <translation>está truncado, o no es un modelo OFF</translation>
    </message>
    <message>
        <source>it is cut short: it announces more than it holds</source>
        <translation>está truncado: anuncia más de lo que contiene</translation>
    </message>
    <message>
        <source>it holds no geometry</source>
        <translation>no contiene geometría</translation>
    </message>
    <message>
        <source>its header has the unknown type “%1”</source>
        <translation>su cabecera tiene el tipo desconocido «%1»</translation>
    </message>
    <message>
        <source>its header has no valid count of “%1”</source>
        <translation>su cabecera no tiene un recuento válido de «%1»</translation>
    </message>
    <message>
        <source>it does not start as a PLY model does</source>
        <translation>no empieza como un modelo PLY</translation>
    </message>
    <message>
        <source>it is cut short in its header</source>
        <translation>está truncado en la cabecera</translation>
    </message>
    <message>
        <source>it is too short to be an STL model</source>
        <translation>es demasiado corto para ser un modelo STL</translation>
    </message>
    <message>
        <source>it is cut short, or not an STL model: it announces %L1 triangles, and has room for %L2</source>
        <translation>está truncado, o no es un modelo STL: anuncia %L1 triángulos y le caben %L2</translation>
    </message>
    <message>
        <source>it is cut short in the middle of a facet</source>
        <translation>está truncado en mitad de una faceta</translation>
    </message>
    <message>
        <source>The file has no “endsolid”, so it may be cut short.</source>
        <translation>El archivo no tiene «endsolid», así que puede estar truncado.</translation>
    </message>
    <message>
        <source>a vertex does not have three numbers</source>
        <translation>un vértice no tiene tres números</translation>
    </message>
    <message>
        <source>it has more than %L1 nodes</source>
        <translation>tiene más de %L1 nodos</translation>
    </message>
    <message>
        <source>“%1” was left out, because its transform holds values that are not numbers.</source>
        <translation>Se omitió «%1», porque su transformación contiene valores que no son números.</translation>
    </message>
    <message>
        <source>a node uses a mesh that does not exist</source>
        <translation>un nodo usa una malla que no existe</translation>
    </message>
    <message>
        <source>The file “%1” was not found.</source>
        <translation>No se encontró el archivo «%1».</translation>
    </message>
    <message>
        <source>Burnish runs this program to read models. It is of no use alone.</source>
        <translation>Burnish ejecuta este programa para leer modelos. No sirve por sí solo.</translation>
    </message>
    <message>
        <source>a face uses a vertex that does not exist</source>
        <translation>una cara usa un vértice que no existe</translation>
    </message>
    <message>
        <source>a mesh uses a material that does not exist</source>
        <translation>una malla usa un material que no existe</translation>
    </message>
    <message>
        <source>Faces left out because their coordinates are not numbers: %1.</source>
        <translation>Caras omitidas porque sus coordenadas no son números: %1.</translation>
    </message>
    <message>
        <source>it is only a Git LFS pointer to the model; run “git lfs pull” to get that</source>
        <translation>es solo un puntero de Git LFS al modelo; ejecuta «git lfs pull» para obtenerlo</translation>
    </message>
    <message>
        <source>its content is not a model in any format that Burnish reads</source>
        <translation>su contenido no es un modelo en ningún formato que Burnish lea</translation>
    </message>
    <message>
        <source>it cannot be read as a model (%1)</source>
        <translation>no se puede leer como modelo (%1)</translation>
    </message>
    <message>
        <source>The shininess of “%1”, %2, is held to OpenGL&apos;s limit of 128.</source>
        <translation>El brillo de «%1», %2, se reduce a 128, el límite de OpenGL.</translation>
    </message>
    <message>
        <source>“%1” has an opacity of 0, so it cannot be seen.</source>
        <translation>«%1» tiene opacidad 0, así que no se ve.</translation>
    </message>
    <message>
        <source>it defines no material</source>
        <translation>no define ningún material</translation>
    </message>
    <message>
        <source>it asks for more memory than its size can explain or this computer has; it may be damaged</source>
        <translation>pide más memoria de la que explica su tamaño o de la que tiene este equipo; puede estar dañado</translation>
    </message>
    <message>
        <source>its coordinates are too large or too small to draw</source>
        <translation>sus coordenadas son demasiado grandes o pequeñas para dibujarlo</translation>
    </message>
    <message>
        <source>its JSON is not valid</source>
        <translation>su JSON no es válido</translation>
    </message>
    <message>
        <source>its buffer “%1” was not read, because it is not a binary .bin file of the declared length or in the model&apos;s directory</source>
        <translation>no se leyó su búfer «%1», porque no es un archivo binario .bin con la longitud declarada o situado en la carpeta del modelo</translation>
    </message>
    <message>
        <source>The file appears to be truncated at line %1, so faces may be missing.</source>
        <translation>El archivo parece truncado en la línea %1, así que pueden faltar caras.</translation>
    </message>
    <message>
        <source>“%1” was not read, because the model does not declare it as a valid buffer</source>
        <translation>no se leyó «%1», porque el modelo no lo declara como un búfer válido</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>Usage: %1 [OPTIONS]</source>
        <translation>Uso: %1 [OPCIONES]</translation>
    </message>
    <message>
        <source>Commands, which need no display:</source>
        <translation>Comandos, que no necesitan pantalla:</translation>
    </message>
    <message>
        <source>[FILE]</source>
        <translation>[ARCHIVO]</translation>
    </message>
    <message>
        <source>Opens a model, a preset or a document in the editor.</source>
        <translation>Abre un modelo, un preajuste o un documento en el editor.</translation>
    </message>
    <message>
        <source>The editor needs a display. The other commands work without one.</source>
        <translation>El editor necesita una pantalla. Los demás comandos funcionan sin ella.</translation>
    </message>
    <message>
        <source>%1
See &quot;%2&quot;.</source>
        <translation>%1
Consulta «%2».</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>--pixel takes X,Y from 0,0 to %1,%2, not &quot;%3&quot;.</source>
        <translation>--pixel admite X,Y de 0,0 a %1,%2, no «%3».</translation>
    </message>
    <message>
        <source>--vertex takes A, B or C, not &quot;%1&quot;.</source>
        <translation>--vertex admite A, B o C, no «%1».</translation>
    </message>
    <message>
        <source>[FILE] --pixel X,Y</source>
        <translation>[ARCHIVO] --pixel X,Y</translation>
    </message>
    <message>
        <source>Says why a pixel has its colour.</source>
        <translation>Explica por qué un píxel tiene su color.</translation>
    </message>
    <message>
        <source>The pixel, counted from the top left.</source>
        <translation>El píxel, contado desde la esquina superior izquierda.</translation>
    </message>
    <message>
        <source>Writes the equation out for this vertex, not the nearest.</source>
        <translation>Desarrolla la ecuación en este vértice, y no en el más cercano.</translation>
    </message>
    <message>
        <source>--library takes the place of FILE.</source>
        <translation>--library se usa en lugar de ARCHIVO.</translation>
    </message>
    <message>
        <source>it holds no presets</source>
        <translation>no contiene preajustes</translation>
    </message>
    <message>
        <source>it has no material called “%1”</source>
        <translation>no tiene ningún material llamado «%1»</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>the library</source>
        <translation>la biblioteca</translation>
    </message>
    <message>
        <source>%1: The file&apos;s name must end in one of: %2.</source>
        <translation>%1: El nombre del archivo debe tener una de estas extensiones: %2.</translation>
    </message>
    <message>
        <source>--lights and --integers are for a .c file.</source>
        <translation>--lights e --integers son para archivos .c.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1. Choose another name, or add --replace.</source>
        <translation>%1. Elige otro nombre o añade --replace.</translation>
    </message>
    <message>
        <source>[FILE] -o OUT</source>
        <translation>[ARCHIVO] -o SALIDA</translation>
    </message>
    <message>
        <source>Writes materials or a model, and lists what the format loses.</source>
        <translation>Escribe materiales o un modelo, e indica qué pierde el formato.</translation>
    </message>
    <message>
        <source>The file to write: %1.</source>
        <translation>El archivo que se escribirá: %1.</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>SALIDA</translation>
    </message>
    <message>
        <source>Only this material of FILE; without FILE, a built-in preset.</source>
        <translation>Solo este material de ARCHIVO; sin ARCHIVO, un preajuste incluido.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>Your presets and the built-in ones, in place of FILE.</source>
        <translation>Tus preajustes y los incluidos, en lugar de ARCHIVO.</translation>
    </message>
    <message>
        <source>Do not add inward-facing faces to show back materials.</source>
        <translation>No añade caras hacia dentro para mostrar los materiales del reverso.</translation>
    </message>
    <message>
        <source>Add a function for the lights to a .c file.</source>
        <translation>Añade a un archivo .c una función para las luces.</translation>
    </message>
    <message>
        <source>Use glMaterialiv in a .c file.</source>
        <translation>Usa glMaterialiv en un archivo .c.</translation>
    </message>
    <message>
        <source>List the losses, and write nothing.</source>
        <translation>Enumera las pérdidas sin escribir nada.</translation>
    </message>
    <message>
        <source>Name the file to describe.</source>
        <translation>Indica el archivo que quieres describir.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Describes a model, a preset or a document.</source>
        <translation>Describe un modelo, un preajuste o un documento.</translation>
    </message>
    <message>
        <source>WxH</source>
        <translation>ANCHOxALTO</translation>
    </message>
    <message>
        <source>Frame the model from one side: %1.</source>
        <translation>Encuadra el modelo desde un lado: %1.</translation>
    </message>
    <message>
        <source>SIDE</source>
        <translation>LADO</translation>
    </message>
    <message>
        <source>Set the front of every material: a built-in name such as gold, or a .bmat file.</source>
        <translation>Define el anverso de todos los materiales: el nombre en inglés de un preajuste incluido, como gold, o un archivo .bmat.</translation>
    </message>
    <message>
        <source>PRESET</source>
        <translation>PREAJUSTE</translation>
    </message>
    <message>
        <source>The same for the back.</source>
        <translation>Lo mismo para el reverso.</translation>
    </message>
    <message>
        <source>Light back faces with the front material.</source>
        <translation>Ilumina los reversos con el material del anverso.</translation>
    </message>
    <message>
        <source>Draw in colour-index mode, with a palette fitted to the materials.</source>
        <translation>Dibuja en modo de color indexado, con una paleta ajustada a los materiales.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Expected a command and one file, but found: %1</source>
        <translation>Se esperaba un comando y un solo archivo, pero se recibió: %1</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>The option --%1 is required.</source>
        <translation>La opción --%1 es obligatoria.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 1 to %1, such as 1280x720, not &quot;%2&quot;.</source>
        <translation>--size admite un ancho y un alto de 1 a %1, como 1280x720, no «%2».</translation>
    </message>
    <message>
        <source>--view takes one of %1, not &quot;%2&quot;.</source>
        <translation>--view admite uno de estos valores: %1; no «%2».</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: aviso: %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>salida estándar</translation>
    </message>
    <message>
        <source>[FILE] -o OUT.png</source>
        <translation>[ARCHIVO] -o SALIDA.png</translation>
    </message>
    <message>
        <source>Leave the background clear.</source>
        <translation>Deja el fondo transparente.</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>El comando &quot;%1&quot; no existe. ¿Querías decir &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;, and there is no such file. The commands are: %2.</source>
        <translation>El comando &quot;%1&quot; no existe, ni hay un archivo con ese nombre. Los comandos son: %2.</translation>
    </message>
    <message>
        <source>The editor cannot connect to the display (%1). The other commands work without one.</source>
        <translation>El editor no puede conectarse a la pantalla (%1). Los demás comandos funcionan sin ella.</translation>
    </message>
    <message>
        <source>Replace input files, and side files that differ, such as an .mtl.</source>
        <translation>Reemplaza los archivos de entrada y los archivos auxiliares que difieran, como un .mtl.</translation>
    </message>
    <message>
        <source>Allow OUT to replace an input file, such as a texture.</source>
        <translation>Permite que SALIDA reemplace un archivo de entrada, como una textura.</translation>
    </message>
    <message>
        <source>The image&apos;s size in pixels (default 1280x720).</source>
        <translation>El tamaño de la imagen en píxeles (1280x720 si no se indica).</translation>
    </message>
    <message>
        <source>%1: With --transparent, the image&apos;s name must end in one of: %2.</source>
        <translation>%1: Con --transparent, el nombre de la imagen debe tener una de estas extensiones: %2.</translation>
    </message>
    <message>
        <source>%1: The image&apos;s name must end in one of: %2.</source>
        <translation>%1: El nombre de la imagen debe tener una de estas extensiones: %2.</translation>
    </message>
    <message>
        <source>Draws an image.</source>
        <translation>Dibuja una imagen.</translation>
    </message>
    <message>
        <source>The image to write.</source>
        <translation>La imagen que se escribirá.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The model no longer has a material “%1”. Your edits to it are kept.</source>
        <translation>El modelo ya no tiene el material «%1». Se conservan los cambios que le hiciste.</translation>
    </message>
    <message>
        <source>“%1” must be %2</source>
        <translation>«%1» debe ser %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>una lista entre corchetes</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objeto entre llaves</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>una lista de %1 números</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>one of these: %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>a list of objects</source>
        <translation>una lista de objetos</translation>
    </message>
    <message>
        <source>from 0 to 90, or 180</source>
        <translation>de 0 a 90, o 180</translation>
    </message>
    <message>
        <source>at most eight lights</source>
        <translation>una lista de ocho luces como máximo</translation>
    </message>
    <message>
        <source>The unknown key “%1” is ignored. The nearest valid key is “%2”.</source>
        <translation>Se ignora la clave desconocida «%1». La clave válida más parecida es «%2».</translation>
    </message>
    <message>
        <source>“%1” must be %2 (actual value: %3)</source>
        <translation>«%1» debe ser %2 (valor real: %3)</translation>
    </message>
    <message>
        <source>a string in quotes</source>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>a list of strings in quotes</source>
        <translation>una lista de textos entre comillas</translation>
    </message>
    <message>
        <source>an image in Base64</source>
        <translation>una imagen en Base64</translation>
    </message>
    <message>
        <source>in ascending order</source>
        <translation>una serie creciente</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of this translation&apos;s language.</extracomment>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>es</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>one of these keys: %1</source>
        <translation>una de estas claves: %1</translation>
    </message>
    <message>
        <source>given, as text in quotes</source>
        <translation>un texto entre comillas, y no puede faltar</translation>
    </message>
    <message>
        <source>a name such as material.diffuse, light0.spotCutoff or twoSided, and “%1” is none</source>
        <translation>un nombre como material.diffuse, light0.spotCutoff o twoSided, y «%1» no lo es</translation>
    </message>
    <message>
        <source>above “min”</source>
        <translation>mayor que «min»</translation>
    </message>
    <message>
        <source>given, or else “min” or “max”</source>
        <translation>un valor presente, salvo que se indique «min» o «max»</translation>
    </message>
    <message>
        <source>given, or else “point” or “likeness”, and only one of the three</source>
        <translation>un valor presente, salvo que se indique «point» o «likeness», y solo uno de los tres</translation>
    </message>
    <message>
        <source>some of the letters N, L, V and H</source>
        <translation>una combinación de las letras N, L, V y H</translation>
    </message>
    <message>
        <source>names of built-in presets, and “%1” is none</source>
        <translation>una lista de nombres de preajustes incluidos, y «%1» no es uno de ellos</translation>
    </message>
    <message>
        <source>a list of 1 to %1 objects</source>
        <translation>una lista de 1 a %1 objetos</translation>
    </message>
    <message>
        <source>a list in which some “answer” changes the scene</source>
        <translation>una lista en la que algún «answer» cambie la escena</translation>
    </message>
</context>
<context>
    <name>LessonStage</name>
    <message>
        <source>Yours</source>
        <translation>El tuyo</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Aluminium</source>
        <translation>Aluminio</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ámbar</translation>
    </message>
    <message>
        <source>Amethyst</source>
        <translation>Amatista</translation>
    </message>
    <message>
        <source>Anodised blue</source>
        <translation>Anodizado azul</translation>
    </message>
    <message>
        <source>Anodised red</source>
        <translation>Anodizado rojo</translation>
    </message>
    <message>
        <source>Autumn leaf</source>
        <translation>Hoja de otoño</translation>
    </message>
    <message>
        <source>Beeswax</source>
        <translation>Cera de abeja</translation>
    </message>
    <message>
        <source>Black plastic</source>
        <translation>Plástico negro</translation>
    </message>
    <message>
        <source>Black rubber</source>
        <translation>Goma negra</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Hueso</translation>
    </message>
    <message>
        <source>Bottle glass</source>
        <translation>Vidrio de botella</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Latón</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Cast iron</source>
        <translation>Hierro fundido</translation>
    </message>
    <message>
        <source>Celadon</source>
        <translation>Celadón</translation>
    </message>
    <message>
        <source>Ceramic</source>
        <translation>Cerámica</translation>
    </message>
    <message>
        <source>Chalk</source>
        <translation>Tiza</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <translation>Chocolate</translation>
    </message>
    <message>
        <source>Chrome</source>
        <translation>Cromo</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Arcilla</translation>
    </message>
    <message>
        <source>Clear glass</source>
        <translation>Vidrio claro</translation>
    </message>
    <message>
        <source>Cobalt glaze</source>
        <translation>Vidriado cobalto</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Cobre</translation>
    </message>
    <message>
        <source>Cyan plastic</source>
        <translation>Plástico cian</translation>
    </message>
    <message>
        <source>Cyan rubber</source>
        <translation>Goma cian</translation>
    </message>
    <message>
        <source>Denim</source>
        <translation>Denim</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>Esmeralda</translation>
    </message>
    <message>
        <source>Enamel pot</source>
        <translation>Olla esmaltada</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>Figures from the OpenGL teapots demo, by Silicon Graphics and Mark J. Kilgard</source>
        <translation>Valores de la demostración «teapots» de OpenGL, de Silicon Graphics y Mark J. Kilgard</translation>
    </message>
    <message>
        <source>Foil wrapper</source>
        <translation>Papel metalizado</translation>
    </message>
    <message>
        <source>Frosted glass</source>
        <translation>Vidrio mate</translation>
    </message>
    <message>
        <source>Gilded bowl</source>
        <translation>Cuenco dorado</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Vidrio</translation>
    </message>
    <message>
        <source>Glowing</source>
        <translation>Luminoso</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Green plastic</source>
        <translation>Plástico verde</translation>
    </message>
    <message>
        <source>Green rubber</source>
        <translation>Goma verde</translation>
    </message>
    <message>
        <source>Gunmetal</source>
        <translation>Acero pavonado</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>Luz frontal</translation>
    </message>
    <message>
        <source>Hologram</source>
        <translation>Holograma</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Ivory satin</source>
        <translation>Satén marfil</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>Jade</translation>
    </message>
    <message>
        <source>Lampshade</source>
        <translation>Pantalla de lámpara</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>Cuero</translation>
    </message>
    <message>
        <source>Lined cloth</source>
        <translation>Tela forrada</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metal</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Musgo</translation>
    </message>
    <message>
        <source>Mustard felt</source>
        <translation>Fieltro mostaza</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Natural</translation>
    </message>
    <message>
        <source>Neon pink</source>
        <translation>Rosa neón</translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation>Obsidiana</translation>
    </message>
    <message>
        <source>OpenGL default</source>
        <translation>Predeterminado de OpenGL</translation>
    </message>
    <message>
        <source>Orange peel</source>
        <translation>Piel de naranja</translation>
    </message>
    <message>
        <source>Outdoor</source>
        <translation>Exterior</translation>
    </message>
    <message>
        <source>Oxblood</source>
        <translation>Sangre de buey</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintura</translation>
    </message>
    <message>
        <source>Pearl violet</source>
        <translation>Violeta perlado</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>Perla</translation>
    </message>
    <message>
        <source>Phosphor</source>
        <translation>Fósforo</translation>
    </message>
    <message>
        <source>Piano black</source>
        <translation>Negro piano</translation>
    </message>
    <message>
        <source>Plastic</source>
        <translation>Plástico</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porcelana</translation>
    </message>
    <message>
        <source>Printed paper</source>
        <translation>Papel impreso</translation>
    </message>
    <message>
        <source>Racing green</source>
        <translation>Verde carreras</translation>
    </message>
    <message>
        <source>Racing red</source>
        <translation>Rojo carreras</translation>
    </message>
    <message>
        <source>Red plastic</source>
        <translation>Plástico rojo</translation>
    </message>
    <message>
        <source>Red rubber</source>
        <translation>Goma roja</translation>
    </message>
    <message>
        <source>Red velvet</source>
        <translation>Terciopelo rojo</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Contraluz</translation>
    </message>
    <message>
        <source>Rose gold</source>
        <translation>Oro rosa</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Ruby</source>
        <translation>Rubí</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Óxido</translation>
    </message>
    <message>
        <source>Safety orange</source>
        <translation>Naranja señal</translation>
    </message>
    <message>
        <source>Sapphire</source>
        <translation>Zafiro</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>Caracola</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Sky enamel</source>
        <translation>Esmalte celeste</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Teal silk</source>
        <translation>Seda verde azulada</translation>
    </message>
    <message>
        <source>Terracotta</source>
        <translation>Terracota</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>Titanio</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Dos caras</translation>
    </message>
    <message>
        <source>Verdigris</source>
        <translation>Cardenillo</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Nogal</translation>
    </message>
    <message>
        <source>White plastic</source>
        <translation>Plástico blanco</translation>
    </message>
    <message>
        <source>White rubber</source>
        <translation>Goma blanca</translation>
    </message>
    <message>
        <source>Yellow plastic</source>
        <translation>Plástico amarillo</translation>
    </message>
    <message>
        <source>Yellow rubber</source>
        <translation>Goma amarilla</translation>
    </message>
</context>
<context>
    <name>LightingPanel</name>
    <message>
        <source>Lights</source>
        <translation>Luces</translation>
    </message>
    <message>
        <source>Rigs</source>
        <translation>Esquemas</translation>
    </message>
    <message>
        <source>Light model</source>
        <translation>Modelo de iluminación</translation>
    </message>
    <message>
        <source>Scene ambient</source>
        <translation>Ambiente global</translation>
    </message>
    <message>
        <source>Two-sided lighting</source>
        <translation>Iluminación a dos caras</translation>
    </message>
    <message>
        <source>Lights back faces with the back material, and with their normals reversed.</source>
        <translation>Ilumina los reversos con su propio material y con las normales invertidas.</translation>
    </message>
    <message>
        <source>Local viewer</source>
        <translation>Observador local</translation>
    </message>
    <message>
        <source>Works highlights out from where the camera stands, not from infinitely far away.</source>
        <translation>Calcula los reflejos desde donde está la cámara, y no desde el infinito.</translation>
    </message>
    <message>
        <source>Highlights over textures</source>
        <translation>Reflejos sobre las texturas</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Iluminación</translation>
    </message>
    <message>
        <source>Adds the specular colour after texturing, so that a texture does not tint it.
This is OpenGL 1.2, and applies only while the scene shows a texture.</source>
        <translation>Suma el color especular después de aplicar la textura, para que esta no lo tiña.
Es de OpenGL 1.2, y solo se aplica mientras la escena muestra una textura.</translation>
    </message>
</context>
<context>
    <name>MixedState</name>
    <message>
        <source>Mixed</source>
        <translation>Varios</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>You already have one called “%1”. Replace it?</source>
        <translation>Ya existe «%1». ¿Quieres reemplazarlo?</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>%1, back</source>
        <translation>%1, reverso</translation>
    </message>
    <message>
        <source>%1, front</source>
        <translation>%1, anverso</translation>
    </message>
    <message>
        <source>There are too many materials for one palette: their %1 different sides share %2 ramps, so some colours are only near.</source>
        <translation>Hay demasiados materiales para una paleta: sus %1 caras distintas comparten %2 rampas, así que algunos colores son aproximados.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
</context>
<context>
    <name>PalettePanel</name>
    <message>
        <source>Colour-index mode</source>
        <translation>Modo de color indexado</translation>
    </message>
    <message>
        <source>In this mode, lighting gives each pixel a place in a palette of 256 colours. A side names three places: for shadow, for full light and for its highlight.</source>
        <translation>En este modo, la iluminación da a cada píxel una posición en una paleta de 256 colores. Cada cara indica tres posiciones: para la sombra, para la plena luz y para su reflejo.</translation>
    </message>
    <message>
        <source>Switch to colour-index mode</source>
        <translation>Pasar a color indexado</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Tramado</translation>
    </message>
    <message>
        <source>Fit to RGBA</source>
        <translation>Ajustar a RGBA</translation>
    </message>
    <message>
        <source>Drag the ambient, diffuse and specular indexes: round for the front, square for the back.</source>
        <translation>Arrastra los índices ambiente, difuso y especular: los redondos son del anverso; los cuadrados, del reverso.</translation>
    </message>
    <message>
        <source>The palette is manual: it no longer follows the RGBA colours, but a preset still gets a ramp. “Fit to RGBA” in the Palette panel makes it automatic.</source>
        <translation>La paleta es manual: ya no sigue los colores RGBA, pero un preajuste sigue recibiendo una rampa. «Ajustar a RGBA», en el panel Paleta, la hace automática.</translation>
    </message>
    <message>
        <source>The palette is automatic: it follows the RGBA colours until you change an index or a ramp.</source>
        <translation>La paleta es automática: sigue los colores RGBA hasta que cambies un índice o una rampa.</translation>
    </message>
    <message>
        <source>The palette is full, so the material shares the nearest ramp.</source>
        <translation>La paleta está llena, así que el material comparte la rampa más parecida.</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Ambient index</source>
        <translation>Índice ambiente</translation>
    </message>
    <message>
        <source>Diffuse index</source>
        <translation>Índice difuso</translation>
    </message>
    <message>
        <source>Specular index</source>
        <translation>Índice especular</translation>
    </message>
    <message>
        <source>Shininess</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Especular</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Difuso</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emisión</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Spot direction</source>
        <translation>Dirección del foco</translation>
    </message>
    <message>
        <source>Spot exponent</source>
        <translation>Exponente del foco</translation>
    </message>
    <message>
        <source>Spot cut-off</source>
        <translation>Corte del foco</translation>
    </message>
    <message>
        <source>Constant attenuation</source>
        <translation>Atenuación constante</translation>
    </message>
    <message>
        <source>Linear attenuation</source>
        <translation>Atenuación lineal</translation>
    </message>
    <message>
        <source>Quadratic attenuation</source>
        <translation>Atenuación cuadrática</translation>
    </message>
    <message>
        <source>Colour indexes</source>
        <translation>Índices</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Ambient index</source>
        <translation>Índice ambiente</translation>
    </message>
    <message>
        <source>Diffuse index</source>
        <translation>Índice difuso</translation>
    </message>
    <message>
        <source>Specular index</source>
        <translation>Índice especular</translation>
    </message>
    <message>
        <source>Light %1: %2</source>
        <translation>Luz %1: %2</translation>
    </message>
    <message>
        <source>Light %1 is on</source>
        <translation>Luz %1 encendida</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Ambient and diffuse</source>
        <translation>Ambiente y difuso</translation>
    </message>
    <message>
        <source>Colour material</source>
        <translation>Material de color</translation>
    </message>
    <message>
        <source>Current colour</source>
        <translation>Color actual</translation>
    </message>
    <message>
        <source>The current colour takes over</source>
        <translation>El color actual sustituye a</translation>
    </message>
    <message>
        <source>Scene ambient</source>
        <translation>Ambiente global</translation>
    </message>
    <message>
        <source>Two-sided lighting</source>
        <translation>Iluminación a dos caras</translation>
    </message>
    <message>
        <source>Local viewer</source>
        <translation>Observador local</translation>
    </message>
    <message>
        <source>Show the triangles</source>
        <translation>Mostrar los triángulos</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Sombreado</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Per pixel</source>
        <translation>Por píxel</translation>
    </message>
    <message>
        <source>%1, front</source>
        <translation>%1, anverso</translation>
    </message>
    <message>
        <source>%1, back</source>
        <translation>%1, reverso</translation>
    </message>
    <message>
        <source>Smooth, per vertex</source>
        <translation>Suave, por vértice</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>Shader ball</source>
        <translation>Bola de muestra</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Open cylinder</source>
        <translation>Cilindro abierto</translation>
    </message>
    <message>
        <source>Torus knot</source>
        <translation>Nudo tórico</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>Cinta de Möbius</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Aro</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
</context>
<context>
    <name>SheetWriter</name>
    <message>
        <source>Attenuation: how much of the light is left at the distance r</source>
        <translation>Atenuación: cuánta luz queda a la distancia r</translation>
    </message>
    <message>
        <source>Spot factor: how much of the light is left at the angle θ from the spot&apos;s direction</source>
        <translation>Factor del foco: cuánta luz queda a un ángulo θ de la dirección del foco</translation>
    </message>
    <message>
        <source>The cosine of the angle between the normal and the light, or 0 if that is negative</source>
        <translation>El coseno del ángulo entre la normal y la luz, o 0 si es negativo</translation>
    </message>
    <message>
        <source>N·H, raised to the shininess. H lies halfway between the light and the viewer</source>
        <translation>N·H elevado al brillo. H está a medio camino entre la luz y el observador</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>N·L is %1: the light is behind the surface.</source>
        <translation>N·L vale %1: la luz está detrás de la superficie.</translation>
    </message>
    <message>
        <source>Light %1, spot</source>
        <translation>Luz %1, foco</translation>
    </message>
    <message>
        <source>Light %1, point</source>
        <translation>Luz %1, puntual</translation>
    </message>
    <message>
        <source>Light %1, directional</source>
        <translation>Luz %1, direccional</translation>
    </message>
    <message>
        <source>Attenuation</source>
        <translation>Atenuación</translation>
    </message>
    <message>
        <source>A directional light does not fade.</source>
        <translation>Una luz direccional no se atenúa.</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>It has no cone.</source>
        <translation>No tiene cono.</translation>
    </message>
    <message>
        <source>θ is %1°, outside the cut-off of %2°.</source>
        <translation>θ vale %1°, fuera del corte de %2°.</translation>
    </message>
    <message>
        <source>Inside the cut-off of %1°.</source>
        <translation>Dentro del corte de %1°.</translation>
    </message>
    <message>
        <source>%1 of light %2</source>
        <translation>%1 de la luz %2</translation>
    </message>
    <message>
        <source>%1: what light %2 adds</source>
        <translation>%1: lo que aporta la luz %2</translation>
    </message>
    <message>
        <source>A light&apos;s colour counts as one intensity: .30 R + .59 G + .11 B</source>
        <translation>El color de una luz cuenta como una sola intensidad: .30 R + .59 G + .11 B</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emisión</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Difuso</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Especular</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolación</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>The pixel is %1% this colour. The rest is what lies behind.</source>
        <translation>El píxel tiene un %1% de este color. El resto es lo que hay detrás.</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Píxel</translation>
    </message>
    <message>
        <source>In whole steps of 1/255.</source>
        <translation>En pasos enteros de 1/255.</translation>
    </message>
    <message>
        <source>From the terms to the pixel</source>
        <translation>De los términos al píxel</translation>
    </message>
    <message>
        <source>Clamping</source>
        <translation>Recorte</translation>
    </message>
    <message>
        <source>What lay outside 0 to 1 is cut off.</source>
        <translation>Se recorta lo que no estaba entre 0 y 1.</translation>
    </message>
    <message>
        <source>Nothing lay outside 0 to 1.</source>
        <translation>Todo estaba entre 0 y 1.</translation>
    </message>
    <message>
        <source>The highlight, kept apart so that no texture tints it</source>
        <translation>El reflejo, que va aparte para que ninguna textura lo tiña</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>En conjunto</translation>
    </message>
    <message>
        <source>texel</source>
        <translation>téxel</translation>
    </message>
    <message>
        <source>The texture&apos;s colour here</source>
        <translation>El color de la textura aquí</translation>
    </message>
    <message>
        <source>Cut off at 1.</source>
        <translation>Se recorta en 1.</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Sumas</translation>
    </message>
    <message>
        <source>The lights&apos; diffuse terms together</source>
        <translation>La suma de los términos difusos de las luces</translation>
    </message>
    <message>
        <source>The lights&apos; specular terms together</source>
        <translation>La suma de los términos especulares de las luces</translation>
    </message>
    <message>
        <source>s is cut off at 1.</source>
        <translation>s se recorta en 1.</translation>
    </message>
    <message>
        <source>index</source>
        <translation>índice</translation>
    </message>
    <message>
        <source>Dithering picks one of the two nearest entries of the palette.</source>
        <translation>El tramado elige una de las dos entradas más cercanas de la paleta.</translation>
    </message>
    <message>
        <source>The nearest entry of the palette.</source>
        <translation>La entrada más cercana de la paleta.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>It never passes the specular index.</source>
        <translation>Nunca supera el índice especular.</translation>
    </message>
    <message>
        <source>%1 lies outside the palette, and wraps round.</source>
        <translation>%1 queda fuera de la paleta, y da la vuelta.</translation>
    </message>
    <message>
        <source>Index %1 lies outside the material&apos;s ramp.</source>
        <translation>El índice %1 queda fuera de la rampa del material.</translation>
    </message>
    <message>
        <source>Index %1 lies %2% of the way from the ambient index, %3, to the diffuse index, %4.</source>
        <translation>El índice %1 está al %2% del camino entre el índice ambiente, %3, y el difuso, %4.</translation>
    </message>
    <message>
        <source>Index %1 lies %2% of the way from the diffuse index, %3, to the specular index, %4.</source>
        <translation>El índice %1 está al %2% del camino entre el índice difuso, %3, y el especular, %4.</translation>
    </message>
    <message>
        <source>None: flat shading gives the whole of it the colour of its last vertex.</source>
        <translation>Ninguna: el sombreado plano le da por entero el color de su último vértice.</translation>
    </message>
    <message>
        <source>None: a point has one vertex.</source>
        <translation>Ninguna: un punto tiene un solo vértice.</translation>
    </message>
    <message>
        <source>Of the normal and the position, before lighting: shading is per pixel.</source>
        <translation>De la normal y la posición, antes de iluminar: el sombreado es por píxel.</translation>
    </message>
    <message>
        <source>The weight of vertex %1: the nearer the pixel, the greater</source>
        <translation>El peso del vértice %1: mayor cuanto más cerca está el píxel</translation>
    </message>
    <message>
        <source>%1, tracked</source>
        <translation>%1, sustituido</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>The pixel as it is drawn, before antialiasing</source>
        <translation>El píxel tal como se dibuja, antes del suavizado de bordes</translation>
    </message>
    <message>
        <source>%1, back side</source>
        <translation>%1, reverso</translation>
    </message>
    <message>
        <source>%1, front side</source>
        <translation>%1, anverso</translation>
    </message>
    <message>
        <source>The sum is clamped, textured or blended</source>
        <translation>La suma se recorta, se texturiza o se mezcla</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>The colour material takes %1 from the vertex colours.</source>
        <translation>El material de color toma de los colores de vértice estos valores: %1.</translation>
    </message>
    <message>
        <source>The colour material takes %1 from the current colour.</source>
        <translation>El material de color toma del color actual estos valores: %1.</translation>
    </message>
    <message>
        <source>The equation at the pixel</source>
        <translation>La ecuación en el píxel</translation>
    </message>
    <message>
        <source>The equation at vertex %1</source>
        <translation>La ecuación en el vértice %1</translation>
    </message>
    <message>
        <source>The scene&apos;s ambient light, which comes from no light in particular</source>
        <translation>La luz ambiente de la escena, que no viene de ninguna luz en concreto</translation>
    </message>
    <message>
        <source>What it gives off with no light at all.</source>
        <translation>Lo que emite sin luz alguna.</translation>
    </message>
    <message>
        <source>Scene ambient</source>
        <translation>Ambiente global</translation>
    </message>
    <message>
        <source>For each light: how it fades with distance, and away from its spot&apos;s middle</source>
        <translation>Para cada luz: cómo decae con la distancia y al alejarse del centro de su foco</translation>
    </message>
    <message>
        <source>The sum over the lights</source>
        <translation>La suma sobre todas las luces</translation>
    </message>
    <message>
        <source>How much diffuse light arrives</source>
        <translation>Cuánta luz difusa llega</translation>
    </message>
    <message>
        <source>How much specular light arrives, and at most 1</source>
        <translation>Cuánta luz especular llega, con un máximo de 1</translation>
    </message>
    <message>
        <source>%1 of the material, taken over by the colour material</source>
        <translation>%1 del material; lo sustituye el material de color</translation>
    </message>
    <message>
        <source>%1 of the material</source>
        <translation>%1 del material</translation>
    </message>
    <message>
        <source>The material&apos;s ambient index</source>
        <translation>El índice ambiente del material</translation>
    </message>
    <message>
        <source>The material&apos;s diffuse index</source>
        <translation>El índice difuso del material</translation>
    </message>
    <message>
        <source>The material&apos;s specular index</source>
        <translation>El índice especular del material</translation>
    </message>
    <message>
        <source>The sum is split: h is the specular term, and c is the rest.</source>
        <translation>La suma se divide: h es el término especular, y c es el resto.</translation>
    </message>
    <message>
        <source>What lay outside 0 to 1 in either is cut off.</source>
        <translation>Se recorta lo que en cualquiera de los dos quedaba fuera de 0 a 1.</translation>
    </message>
    <message>
        <source>Neither is outside 0 to 1 on its own.</source>
        <translation>Ninguno de los dos queda por sí solo fuera de 0 a 1.</translation>
    </message>
</context>
<context>
    <name>SoloBadge</name>
    <message>
        <source>The other lights are hidden. Click to end Solo.</source>
        <translation>Las demás luces están ocultas. Haz clic para dejar de aislar.</translation>
    </message>
    <message>
        <source>Solo: light %1 only</source>
        <translation>Aislada: solo la luz %1</translation>
    </message>
</context>
<context>
    <name>TaskError</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
</context>
<context>
    <name>TermView</name>
    <message>
        <source>Emission</source>
        <translation>Emisión</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Difuso</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Especular</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>N·L</source>
        <translation>N·L</translation>
    </message>
    <message>
        <source>N·H</source>
        <translation>N·H</translation>
    </message>
    <message>
        <source>Clamped</source>
        <translation>Recorte</translation>
    </message>
    <message>
        <source>Clamped pixels</source>
        <translation>Píxeles recortados</translation>
    </message>
    <message>
        <source>Light %1 alone</source>
        <translation>Solo la luz %1</translation>
    </message>
    <message>
        <source>%1 of light %2</source>
        <translation>%1 de la luz %2</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>Solo %1</translation>
    </message>
</context>
<context>
    <name>Validator</name>
    <message>
        <source>%1 %2 is out of range (%3 to %4)</source>
        <translation>%1 %2 está fuera del intervalo (de %3 a %4)</translation>
    </message>
    <message>
        <source>%1 has the unknown value %2</source>
        <translation>%1 tiene el valor desconocido %2</translation>
    </message>
    <message>
        <source>%1 has the non-finite value %2</source>
        <translation>%1 tiene el valor no finito %2</translation>
    </message>
    <message>
        <source>%1 has %2 elements (vertex count %3)</source>
        <translation>%1 tiene %2 elementos (número de vértices: %3)</translation>
    </message>
    <message>
        <source>index count %1 is not a positive multiple of %2</source>
        <translation>el número de índices, %1, no es un múltiplo positivo de %2</translation>
    </message>
    <message>
        <source>vertex index %1 is out of range (vertex count %2)</source>
        <translation>el índice de vértice %1 está fuera del intervalo (número de vértices: %2)</translation>
    </message>
    <message>
        <source>the mesh is missing</source>
        <translation>falta la malla</translation>
    </message>
    <message>
        <source>the front and back are linked, but differ</source>
        <translation>el anverso y el reverso están vinculados, pero difieren</translation>
    </message>
    <message>
        <source>the material count is 0</source>
        <translation>el número de materiales es 0</translation>
    </message>
    <message>
        <source>material %1</source>
        <translation>material %1</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>nodo %1</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>pieza %1</translation>
    </message>
    <message>
        <source>mesh %1</source>
        <translation>malla %1</translation>
    </message>
    <message>
        <source>the model&apos;s bounds or origin cannot be represented as floats (radius %1)</source>
        <translation>los límites o el origen del modelo no se pueden representar como números de coma flotante (radio %1)</translation>
    </message>
</context>
<context>
    <name>burnish::AmbientDiffuseLink</name>
    <message>
        <source>Link ambient and diffuse</source>
        <translation>Vincular ambiente y difuso</translation>
    </message>
</context>
<context>
    <name>burnish::Attempt</name>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la solución</translation>
    </message>
</context>
<context>
    <name>burnish::CodePanel</name>
    <message>
        <source>Float</source>
        <translation>Reales</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Enteros</translation>
    </message>
    <message>
        <source>Form of the calls</source>
        <translation>Forma de las llamadas</translation>
    </message>
    <message>
        <source>glMaterialfv or glMaterialiv</source>
        <translation>glMaterialfv o glMaterialiv</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copiar el código</translation>
    </message>
    <message>
        <source>Drag a number, or click it and type. The latest change is marked. Click a part of the model to see its material.</source>
        <translation>Arrastra un número, o haz clic en él y escribe. El último cambio queda marcado. Haz clic en una pieza del modelo para ver su material.</translation>
    </message>
    <message>
        <source>glMaterialiv turns a colour&apos;s integer c into (2c + 1) / (2³² − 1), so 1.0 is 2147483647, and 255 is black. Shininess and indexes are taken as they are.</source>
        <translation>glMaterialiv convierte el entero c de un color en (2c + 1) / (2³² − 1), así que 1.0 es 2147483647, y 255 es negro. El brillo y los índices se toman tal cual.</translation>
    </message>
    <message>
        <source>Copied the code</source>
        <translation>Código copiado</translation>
    </message>
    <message>
        <source>That would not compile</source>
        <translation>Eso no compilaría</translation>
    </message>
    <message>
        <source>GL code</source>
        <translation>Código GL</translation>
    </message>
</context>
<context>
    <name>burnish::CodeView</name>
    <message>
        <source>GL calls</source>
        <translation>Llamadas de GL</translation>
    </message>
    <message>
        <source>Left and Right choose a number, Up and Down change it, and Enter lets you type it.</source>
        <translation>Izquierda y Derecha eligen un número, Arriba y Abajo lo cambian, e Intro permite escribirlo.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
</context>
<context>
    <name>burnish::ColorMatch</name>
    <message>
        <source>The colour now, and the one to reach</source>
        <translation>El color de ahora y el que hay que lograr</translation>
    </message>
</context>
<context>
    <name>burnish::ColorMaterialSection</name>
    <message>
        <source>Colour material</source>
        <translation>Material de color</translation>
    </message>
    <message>
        <source>Use a colour material</source>
        <translation>Usar material de color</translation>
    </message>
    <message>
        <source>Let a colour stand in for some of the values above (glColorMaterial)</source>
        <translation>Hace que un color sustituya a algunos de los valores de arriba (glColorMaterial)</translation>
    </message>
    <message>
        <source>Ambient and diffuse</source>
        <translation>Ambiente y difuso</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Takes over</source>
        <translation>Sustituye a</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Current colour</source>
        <translation>Color actual</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Anverso</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Reverso</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
</context>
<context>
    <name>burnish::ColorPicker</name>
    <message>
        <source>HSV</source>
        <translation>HSV</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Hex colour</source>
        <translation>Color hexadecimal</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
</context>
<context>
    <name>burnish::ColorWheel</name>
    <message>
        <source>Colour wheel</source>
        <translation>Rueda de color</translation>
    </message>
</context>
<context>
    <name>burnish::CutawayTool</name>
    <message>
        <source>Cutaway</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Cutaway direction</source>
        <translation>Dirección del corte</translation>
    </message>
    <message>
        <source>Cut at</source>
        <translation>Cortar en</translation>
    </message>
    <message>
        <source>Cutaway position</source>
        <translation>Posición del corte</translation>
    </message>
    <message>
        <source>Keep the other side</source>
        <translation>Conservar el otro lado</translation>
    </message>
</context>
<context>
    <name>burnish::DiagnosticsPanel</name>
    <message>
        <source>Light reaches the surface.</source>
        <translation>La luz llega a la superficie.</translation>
    </message>
    <message>
        <source>Every spot falls on the model.</source>
        <translation>Todos los focos alcanzan el modelo.</translation>
    </message>
    <message>
        <source>No faces are inside out.</source>
        <translation>No hay caras del revés.</translation>
    </message>
    <message>
        <source>No back material is hidden by one-sided lighting.</source>
        <translation>La iluminación a una cara no oculta ningún reverso.</translation>
    </message>
    <message>
        <source>The colour material overrides no edit.</source>
        <translation>El material de color no anula ningún cambio.</translation>
    </message>
    <message>
        <source>No surface is washed out by a shininess of 0.</source>
        <translation>Ninguna superficie se blanquea por un brillo de 0.</translation>
    </message>
    <message>
        <source>No highlight is lost between the vertices.</source>
        <translation>Ningún reflejo se pierde entre los vértices.</translation>
    </message>
    <message>
        <source>No colours are badly clipped.</source>
        <translation>No hay colores muy recortados.</translation>
    </message>
    <message>
        <source>Ramp indexes are in order.</source>
        <translation>Los índices de las rampas están en orden.</translation>
    </message>
    <message>
        <source>Nothing in view looks wrong</source>
        <translation>Nada de lo que se ve parece estar mal</translation>
    </message>
    <message>
        <source>Why does it look wrong?</source>
        <translation>¿Por qué se ve mal?</translation>
    </message>
    <message>
        <source>Point at a fix to try it. Any fix can be undone.</source>
        <translation>Señala un arreglo para probarlo. Todos se pueden deshacer.</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1, y %2 más</translation>
    </message>
    <message>
        <source>Check-up</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>&amp;Why does it look wrong?</source>
        <translation>¿Por &amp;qué se ve mal?</translation>
    </message>
</context>
<context>
    <name>burnish::DisplayActions</name>
    <message>
        <source>Display</source>
        <translation>Visualización</translation>
    </message>
    <message>
        <source>Face orientation</source>
        <translation>Orientación de las caras</translation>
    </message>
    <message>
        <source>Face orientation: fronts in blue, backs in red (O)</source>
        <translation>Orientación de las caras: anversos en azul, reversos en rojo (O)</translation>
    </message>
    <message>
        <source>Flat shading</source>
        <translation>Sombreado plano</translation>
    </message>
    <message>
        <source>Smooth shading</source>
        <translation>Sombreado suave</translation>
    </message>
    <message>
        <source>Per-pixel shading</source>
        <translation>Sombreado por píxel</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Malla de alambre</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normales</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Dark studio</source>
        <translation>Estudio oscuro</translation>
    </message>
    <message>
        <source>Light studio</source>
        <translation>Estudio claro</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Any colour</source>
        <translation>Otro color</translation>
    </message>
</context>
<context>
    <name>burnish::Document</name>
    <message>
        <source>Light to study</source>
        <translation>Luz que se estudia</translation>
    </message>
    <message>
        <source>Light %1</source>
        <translation>Luz %1</translation>
    </message>
    <message>
        <source>it has changed on disk since it was opened or saved in this window</source>
        <translation>ha cambiado en el disco desde que se abrió o se guardó en esta ventana</translation>
    </message>
    <message>
        <source>Changes from the file</source>
        <translation>Cambios del archivo</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>Ajustes del modelo</translation>
    </message>
</context>
<context>
    <name>burnish::ExportDialog</name>
    <message>
        <source>What</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Show back materials on inward-facing copies of the faces</source>
        <translation>Mostrar los reversos en copias de las caras vueltas hacia dentro</translation>
    </message>
    <message>
        <source>Include the lights</source>
        <translation>Incluir las luces</translation>
    </message>
    <message>
        <source>As integers, for glMaterialiv</source>
        <translation>Como enteros, para glMaterialiv</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The selected material</source>
        <translation>El material seleccionado</translation>
    </message>
    <message>
        <source>The %1 selected materials</source>
        <translation>Los %1 materiales seleccionados</translation>
    </message>
    <message>
        <source>The model, with its materials</source>
        <translation>El modelo, con sus materiales</translation>
    </message>
    <message>
        <source>My presets</source>
        <translation>Mis preajustes</translation>
    </message>
    <message>
        <source>The whole library</source>
        <translation>Toda la biblioteca</translation>
    </message>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1 (.%2)</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pérdidas</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Progreso de la exportación</translation>
    </message>
    <message>
        <source>Put the file&apos;s text on the clipboard</source>
        <translation>Copia el texto del archivo al portapapeles</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>Exported %1; files beside it: %2</source>
        <translation>Se exportó %1; archivos que lo acompañan: %2</translation>
    </message>
    <message>
        <source>Copied as %1</source>
        <translation>Copiado como %1</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materiales</translation>
    </message>
    <message>
        <source>%1-export</source>
        <translation>%1-exportado</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Se omite: %1</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>No se pierde nada.</translation>
    </message>
    <message>
        <source>As it comes back from .%1</source>
        <translation>Tal como vuelve de .%1</translation>
    </message>
    <message>
        <source>The export would also replace these files, which other models may use. Replace them?</source>
        <translation>La exportación también reemplazaría estos archivos, que quizá usen otros modelos. ¿Quieres reemplazarlos?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>There are %1 in all.</source>
        <translation>Son %1 en total.</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>Copiado como %1.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Copy &amp;as</source>
        <translation>Co&amp;piar como</translation>
    </message>
</context>
<context>
    <name>burnish::GestureSheet</name>
    <message>
        <source>Mouse and keys</source>
        <translation>Ratón y teclado</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Visor</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Orbitar</translation>
    </message>
    <message>
        <source>Drag, or the arrow keys</source>
        <translation>Arrastra, o usa las flechas</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>The same with Shift, or drag with another button</source>
        <translation>Lo mismo con Mayús, o arrastra con otro botón</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Scroll, or + and −</source>
        <translation>Gira la rueda, o usa + y −</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Click; with Ctrl, add to the selection</source>
        <translation>Haz clic; con Ctrl, añade a la selección</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Drag sideways, or the arrow keys; finely with Shift</source>
        <translation>Arrastra a los lados, o usa las flechas; con Mayús, más fino</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Click; a typed value may lie beyond the bar</source>
        <translation>Haz clic; un valor escrito puede salirse de la barra</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Right-click a material&apos;s number or colour</source>
        <translation>Clic derecho en un número o color del material</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Point at a preset</source>
        <translation>Señala un preajuste</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Click it, or drag it onto a part</source>
        <translation>Haz clic en él, o arrástralo a una pieza</translation>
    </message>
    <message>
        <source>One side</source>
        <translation>Una cara</translation>
    </message>
    <message>
        <source>Right-click it, or drop it with Shift</source>
        <translation>Clic derecho en él, o suéltalo con Mayús</translation>
    </message>
</context>
<context>
    <name>burnish::HighlightTool</name>
    <message>
        <source>Place a highlight</source>
        <translation>Colocar un reflejo</translation>
    </message>
    <message>
        <source>Drag on the model to place the highlight of light %1</source>
        <translation>Arrastra sobre el modelo para colocar el reflejo de la luz %1</translation>
    </message>
    <message>
        <source>Place highlight</source>
        <translation>Colocar reflejo</translation>
    </message>
</context>
<context>
    <name>burnish::ImageDialog</name>
    <message>
        <source>Save image…</source>
        <translation>Guardar imagen…</translation>
    </message>
    <message>
        <source>Copy image…</source>
        <translation>Copiar imagen…</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fondo transparente</translation>
    </message>
    <message>
        <source>Save image</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>Copy image</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Keep the proportions</source>
        <translation>Mantener las proporciones</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>Tamaño en píxeles</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of that size.</source>
        <translation>No hay memoria suficiente para una imagen de ese tamaño.</translation>
    </message>
</context>
<context>
    <name>burnish::ImportDialog</name>
    <message>
        <source>Import materials</source>
        <translation>Importar materiales</translation>
    </message>
    <message>
        <source>Models and material libraries</source>
        <translation>Modelos y bibliotecas de materiales</translation>
    </message>
    <message>
        <source>&amp;Import materials…</source>
        <translation>&amp;Importar materiales…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Add to library</source>
        <translation>Añadir a la biblioteca</translation>
    </message>
    <message>
        <source>Materials to import</source>
        <translation>Materiales que se importarán</translation>
    </message>
    <message>
        <source>Choose the materials to add.</source>
        <translation>Elige los materiales que quieres añadir.</translation>
    </message>
    <message>
        <source>Presets added to the library: %1</source>
        <translation>Preajustes añadidos a la biblioteca: %1</translation>
    </message>
    <message>
        <source>Presets added to the library: %1; already there: %2</source>
        <translation>Preajustes añadidos a la biblioteca: %1; ya estaban: %2</translation>
    </message>
</context>
<context>
    <name>burnish::LessonWindow</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Write your own…</source>
        <translation>Escribe la tuya…</translation>
    </message>
    <message>
        <source>Copies this lesson to your data folder, for you to edit</source>
        <translation>Copia esta lección a tu carpeta de datos para que la edites</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Resueltas: %1 de %2</translation>
    </message>
    <message>
        <source>Edit %1 in a text editor. It is read again whenever you come back to this window.</source>
        <translation>Edita %1 en un editor de texto. Se vuelve a leer cada vez que regresas a esta ventana.</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Abrir la carpeta</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>&amp;Lecciones…</translation>
    </message>
    <message>
        <source>Lessons…</source>
        <translation>Lecciones…</translation>
    </message>
    <message>
        <source>Mark every lesson as unsolved</source>
        <translation>Marcar todas las lecciones como no resueltas</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Mark every lesson as unsolved?</source>
        <translation>¿Marcar todas las lecciones como no resueltas?</translation>
    </message>
</context>
<context>
    <name>burnish::LibraryPanel</name>
    <message>
        <source>&amp;Add to library…</source>
        <translation>Añadir a la &amp;biblioteca…</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Apply to the front only</source>
        <translation>Aplicar solo al anverso</translation>
    </message>
    <message>
        <source>Apply to the back only</source>
        <translation>Aplicar solo al reverso</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>Mover a la papelera</translation>
    </message>
    <message>
        <source>Show my presets&apos; folder</source>
        <translation>Mostrar la carpeta de mis preajustes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add to library</source>
        <translation>Añadir a la biblioteca</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>No preset matches.</source>
        <translation>Ningún preajuste coincide.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Problems in the library:
%1</source>
        <translation>Problemas en la biblioteca:
%1</translation>
    </message>
</context>
<context>
    <name>burnish::LightEditor</name>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponente</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Cuadrática</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Attenuation</source>
        <translation>Atenuación</translation>
    </message>
    <message>
        <source>Light %1: %2</source>
        <translation>Luz %1: %2</translation>
    </message>
    <message>
        <source>Scales the diffuse and specular colours together.</source>
        <translation>Escala a la vez los colores difuso y especular.</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>Direccional</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Fixed to</source>
        <translation>Fijada a</translation>
    </message>
</context>
<context>
    <name>burnish::LightStrip</name>
    <message>
        <source>Light %1</source>
        <translation>Luz %1</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Encendida</translation>
    </message>
    <message>
        <source>Switch light on</source>
        <translation>Encender la luz</translation>
    </message>
    <message>
        <source>Switch light off</source>
        <translation>Apagar la luz</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Aislar</translation>
    </message>
    <message>
        <source>Shows the chosen light alone, without changing the document.</source>
        <translation>Muestra solo la luz elegida, sin cambiar el documento.</translation>
    </message>
</context>
<context>
    <name>burnish::LightTool</name>
    <message>
        <source>Show the lights</source>
        <translation>Mostrar las luces</translation>
    </message>
    <message>
        <source>Aim light</source>
        <translation>Apuntar la luz</translation>
    </message>
    <message>
        <source>Move light</source>
        <translation>Mover la luz</translation>
    </message>
</context>
<context>
    <name>burnish::LinePlot</name>
    <message>
        <source>probe: %1</source>
        <translation>sonda: %1</translation>
    </message>
</context>
<context>
    <name>burnish::LiveCode</name>
    <message>
        <source>“%1” is not a GLint, which is a whole number from -2147483648 to 2147483647.</source>
        <translation>«%1» no es un GLint, que es un número entero de -2147483648 a 2147483647.</translation>
    </message>
    <message>
        <source>“%1” is not a GLfloat.</source>
        <translation>«%1» no es un GLfloat.</translation>
    </message>
    <message>
        <source>%1 OpenGL ignores the call, and keeps the value %2.</source>
        <translation>%1 OpenGL ignora la llamada y conserva el valor %2.</translation>
    </message>
</context>
<context>
    <name>burnish::Loader</name>
    <message>
        <source>There is not enough memory to open it.</source>
        <translation>No hay memoria suficiente para abrirlo.</translation>
    </message>
</context>
<context>
    <name>burnish::LobePlot</name>
    <message>
        <source>The left and right arrow keys move the light.</source>
        <translation>Las flechas izquierda y derecha mueven la luz.</translation>
    </message>
    <message>
        <source>brightness seen from each side</source>
        <translation>luminosidad vista desde cada lado</translation>
    </message>
    <message>
        <source>L at %1°</source>
        <translation>L: %1°</translation>
    </message>
</context>
<context>
    <name>burnish::MainWindow</name>
    <message>
        <source>&amp;Learning panels</source>
        <translation>&amp;Paneles de aprendizaje</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>See why a pixel has its colour, and learn the lighting equation (F4)</source>
        <translation>Descubre por qué un píxel tiene su color y aprende la ecuación de iluminación (F4)</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Made by Burnish</source>
        <translation>Hecho con Burnish</translation>
    </message>
    <message>
        <source>Save figure</source>
        <translation>Guardar la figura</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Guardar como PNG…</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>Guardar como SVG…</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>Dibujos SVG</translation>
    </message>
    <message>
        <source>Save figure: %1</source>
        <translation>Guardar la figura: %1</translation>
    </message>
    <message>
        <source>Loading progress</source>
        <translation>Progreso de la carga</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Burnish stopped before “%1” was saved. The work as it was on %2 can be recovered.</source>
        <translation>Burnish se cerró antes de guardar «%1». Se puede recuperar el trabajo tal como estaba el %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Autosave is not working. %1</source>
        <translation>El guardado automático no funciona. %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Save document</source>
        <translation>Guardar el documento</translation>
    </message>
    <message>
        <source>Burnish documents</source>
        <translation>Documentos de Burnish</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to this document?</source>
        <translation>¿Quieres guardar los cambios de este documento?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Si no, se perderán.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>Aplicar %1</translation>
    </message>
    <message>
        <source>Load preset</source>
        <translation>Cargar preajuste</translation>
    </message>
    <message>
        <source>Material presets</source>
        <translation>Preajustes de material</translation>
    </message>
    <message>
        <source>Save preset</source>
        <translation>Guardar preajuste</translation>
    </message>
    <message>
        <source>Assign texture</source>
        <translation>Asignar textura</translation>
    </message>
    <message>
        <source>Choose a texture</source>
        <translation>Elige una textura</translation>
    </message>
    <message>
        <source>RGBA</source>
        <translation>RGBA</translation>
    </message>
    <message>
        <source>Colour index</source>
        <translation>Color indexado</translation>
    </message>
    <message>
        <source>Colour mode</source>
        <translation>Modo de color</translation>
    </message>
    <message>
        <source>Light with colours, or with indexes into a palette of 256</source>
        <translation>Ilumina con colores, o con índices de una paleta de 256</translation>
    </message>
    <message>
        <source>Colour-&amp;index mode</source>
        <translation>Modo de color &amp;indexado</translation>
    </message>
    <message>
        <source>About Burnish</source>
        <translation>Acerca de Burnish</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Burnish %1&lt;/h3&gt;&lt;p&gt;A material editor and model viewer, drawn by its own OpenGL 1.1 software renderer.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence.&lt;/p&gt;</source>
        <translatorcomment>The last paragraph says that the translation is model-translated.</translatorcomment>
        <translation>&lt;h3&gt;Burnish %1&lt;/h3&gt;&lt;p&gt;Un editor de materiales y visor de modelos, que dibuja con su propio renderizador OpenGL 1.1 por software.&lt;/p&gt;&lt;p&gt;Software libre con licencia MIT.&lt;/p&gt;&lt;p&gt;Esta traducción al español es obra de un modelo de lenguaje, y no la ha revisado ningún hablante nativo.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Ratón y teclado</translation>
    </message>
    <message>
        <source>&amp;About Burnish</source>
        <translation>&amp;Acerca de Burnish</translation>
    </message>
    <message>
        <source>Drag to orbit, scroll to zoom, click to select. F1 shows more.</source>
        <translation>Arrastra para orbitar, usa la rueda para acercar y haz clic para seleccionar. Más con F1.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>Historial de cambios</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Estado inicial</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>&amp;Material</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>A&amp;prender</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Ve&amp;ntana</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Re&amp;arrange panels</source>
        <translation>Re&amp;organizar los paneles</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>Light &amp;theme</source>
        <translation>&amp;Tema claro</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Interface &amp;size</source>
        <translation>Tamaño de la &amp;interfaz</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>The size changes the next time Burnish starts.</source>
        <translation>El tamaño cambiará la próxima vez que se inicie Burnish.</translation>
    </message>
    <message>
        <source>The file has been saved since, on %1, and this copy lacks those changes.</source>
        <translation>El archivo se guardó después, el %1, y a esta copia le faltan esos cambios.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo ha cambiado</translation>
    </message>
    <message>
        <source>“%1” holds changes that are not in this window. It was saved on %2.</source>
        <translation>«%1» contiene cambios que no están en esta ventana. Se guardó el %2.</translation>
    </message>
    <message>
        <source>If you replace it, those changes are lost.</source>
        <translation>Si lo reemplazas, esos cambios se pierden.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>“%1” holds changes that are not in this window.</source>
        <translation>«%1» contiene cambios que no están en esta ventana.</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Cargar el archivo</translation>
    </message>
    <message>
        <source>“%1” has been deleted or moved. This window holds the only copy.</source>
        <translation>«%1» se ha borrado o movido. Esta ventana tiene la única copia.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Its file is no longer on disk, so this is the only copy.</source>
        <translation>Su archivo ya no está en el disco, así que esta es la única copia.</translation>
    </message>
    <message>
        <source>This shape previews the selected material. Your model is still open.</source>
        <translation>Esta forma muestra el material seleccionado. Tu modelo sigue abierto.</translation>
    </message>
    <message>
        <source>Back to the model</source>
        <translation>Volver al modelo</translation>
    </message>
    <message>
        <source>S&amp;hape</source>
        <translation>&amp;Forma</translation>
    </message>
    <message>
        <source>Show the material on a built-in shape</source>
        <translation>Muestra el material sobre una forma incluida</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>El modelo</translation>
    </message>
    <message>
        <source>Oldest state kept</source>
        <translation>Estado más antiguo conservado</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>The document was not saved</source>
        <translation>El documento no se guardó</translation>
    </message>
    <message>
        <source>Its directory has been renamed, moved or deleted.</source>
        <translation>Su carpeta se ha renombrado, movido o borrado.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>“%1” was saved with only the paths of these textures, which are missing or unreadable:</source>
        <translation>«%1» se guardó solo con las rutas de estas texturas, que faltan o no se pueden leer:</translation>
    </message>
</context>
<context>
    <name>burnish::MaterialActions</name>
    <message>
        <source>L&amp;oad preset…</source>
        <translation>Car&amp;gar preajuste…</translation>
    </message>
    <message>
        <source>Save &amp;preset as…</source>
        <translation>Guardar p&amp;reajuste como…</translation>
    </message>
    <message>
        <source>&amp;Copy material</source>
        <translation>&amp;Copiar material</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Se copió %1</translation>
    </message>
    <message>
        <source>&amp;Paste material</source>
        <translation>&amp;Pegar material</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>Pegar %1</translation>
    </message>
    <message>
        <source>&amp;Link front and back</source>
        <translation>&amp;Vincular anverso y reverso</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Edit both sides at once. Linking gives both the values of the highlighted side.</source>
        <translation>Edita ambas caras a la vez. Al vincularlas, las dos toman los valores de la cara resaltada.</translation>
    </message>
    <message>
        <source>Link sides</source>
        <translation>Vincular las caras</translation>
    </message>
    <message>
        <source>Unlink sides</source>
        <translation>Desvincular las caras</translation>
    </message>
    <message>
        <source>&amp;Swap front and back</source>
        <translation>&amp;Intercambiar anverso y reverso</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Permutar</translation>
    </message>
    <message>
        <source>Copy &amp;front to back</source>
        <translation>Copiar el &amp;anverso al reverso</translation>
    </message>
    <message>
        <source>Copy &amp;back to front</source>
        <translation>Copiar el r&amp;everso al anverso</translation>
    </message>
    <message>
        <source>Reset to &amp;imported</source>
        <translation>Volver a los valores i&amp;mportados</translation>
    </message>
    <message>
        <source>Reset to GL&apos;s &amp;default</source>
        <translation>Volver a los valores &amp;de GL</translation>
    </message>
</context>
<context>
    <name>burnish::MaterialComparison</name>
    <message>
        <source>Before export</source>
        <translation>Antes de exportar</translation>
    </message>
    <message>
        <source>After export</source>
        <translation>Tras exportar</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Tal como está</translation>
    </message>
</context>
<context>
    <name>burnish::MaterialList</name>
    <message>
        <source>Search materials</source>
        <translation>Buscar materiales</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materiales</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Re&amp;nombrar</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
</context>
<context>
    <name>burnish::MaterialListModel</name>
    <message>
        <source>Rename material</source>
        <translation>Renombrar material</translation>
    </message>
</context>
<context>
    <name>burnish::MissingModelNotices</name>
    <message>
        <source>The model “%1” could not be opened: %2. Your edits and lights are kept.</source>
        <translation>No se pudo abrir el modelo «%1»: %2. Se conservan tus cambios y tus luces.</translation>
    </message>
    <message>
        <source>“%1” was saved with your edits and lights, but its model “%2” is missing or unreadable. A document contains no geometry.</source>
        <translation>«%1» se guardó con tus cambios y tus luces, pero su modelo «%2» falta o no se puede leer. Un documento no contiene geometría.</translation>
    </message>
    <message>
        <source>A file with the same name is at “%1”.</source>
        <translation>Hay un archivo con el mismo nombre en «%1».</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usarlo</translation>
    </message>
    <message>
        <source>Choose model…</source>
        <translation>Elegir modelo…</translation>
    </message>
    <message>
        <source>Choose the model</source>
        <translation>Elegir el modelo</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
</context>
<context>
    <name>burnish::ModelPanel</name>
    <message>
        <source>Crease angle</source>
        <translation>Ángulo de arista</translation>
    </message>
    <message>
        <source>Where the file has no normals, edges sharper than this stay sharp</source>
        <translation>Donde el archivo no tiene normales, las aristas más marcadas que este ángulo no se suavizan</translation>
    </message>
    <message>
        <source>Warnings and missing files</source>
        <translation>Avisos y archivos que faltan</translation>
    </message>
    <message>
        <source>Built-in shape</source>
        <translation>Forma incluida</translation>
    </message>
    <message>
        <source>Triangles: %L1</source>
        <translation>Triángulos: %L1</translation>
    </message>
    <message>
        <source>Lines: %L1</source>
        <translation>Líneas: %L1</translation>
    </message>
    <message>
        <source>Points: %L1</source>
        <translation>Puntos: %L1</translation>
    </message>
    <message>
        <source>Parts: %L1</source>
        <translation>Piezas: %L1</translation>
    </message>
    <message>
        <source>Materials: %L1</source>
        <translation>Materiales: %L1</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>No se encontró: %1</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (y %2 más)</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Choose the folder with the missing files</source>
        <translation>Elige la carpeta con los archivos que faltan</translation>
    </message>
    <message>
        <source>Read the model again, keeping the edits</source>
        <translation>Volver a leer el modelo, conservando los cambios</translation>
    </message>
    <message>
        <source>Locate missing files…</source>
        <translation>Localizar los archivos que faltan…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Choose Z if the model lies on its back, as scans and CAD parts often do</source>
        <translation>Elige Z si el modelo aparece acostado, como suele pasar con los escaneos y las piezas de CAD</translation>
    </message>
    <message>
        <source>Choose another file as the model, keeping the edits</source>
        <translation>Elige otro archivo como modelo, conservando los cambios</translation>
    </message>
</context>
<context>
    <name>burnish::NavigationTool</name>
    <message>
        <source>Frame the model</source>
        <translation>Encuadrar el modelo</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frontal</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Posterior</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Inferior</translation>
    </message>
    <message>
        <source>Three-quarter</source>
        <translation>Tres cuartos</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Ortográfica</translation>
    </message>
</context>
<context>
    <name>burnish::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>burnish::OpenActions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Models, documents and presets</source>
        <translation>Modelos, documentos y preajustes</translation>
    </message>
    <message>
        <source>Burnish documents</source>
        <translation>Documentos de Burnish</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Vaciar esta lista</translation>
    </message>
</context>
<context>
    <name>burnish::PaletteGrid</name>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>A</source>
        <comment>ambient</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>D</source>
        <comment>diffuse</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>S</source>
        <comment>specular</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>Index %1: %2</source>
        <translation>Índice %1: %2</translation>
    </message>
    <message>
        <source>Colour indexes</source>
        <translation>Índices</translation>
    </message>
</context>
<context>
    <name>burnish::PanelDock</name>
    <message>
        <source>Close this panel</source>
        <translation>Cerrar este panel</translation>
    </message>
</context>
<context>
    <name>burnish::PlotsPanel</name>
    <message>
        <source>Front</source>
        <translation>Anverso</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Reverso</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>Lóbulos</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>angle between N and H</source>
        <translation>ángulo entre N y H</translation>
    </message>
    <message>
        <source>Attenuation</source>
        <translation>Atenuación</translation>
    </message>
    <message>
        <source>distance from the light, in model radii</source>
        <translation>distancia a la luz, en radios del modelo</translation>
    </message>
    <message>
        <source>Spot falloff</source>
        <translation>Caída del foco</translation>
    </message>
    <message>
        <source>angle from the spot&apos;s direction</source>
        <translation>ángulo con la dirección del foco</translation>
    </message>
    <message>
        <source>Sides to plot</source>
        <translation>Caras que se representan</translation>
    </message>
    <message>
        <source>Drag the light. The scene&apos;s own lights stay where they are.</source>
        <translation>Arrastra la luz. Las luces de la escena no se mueven.</translation>
    </message>
    <message>
        <source>Diffuse, back</source>
        <translation>Difuso, reverso</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Difuso</translation>
    </message>
    <message>
        <source>Specular, back</source>
        <translation>Especular, reverso</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Especular</translation>
    </message>
    <message>
        <source>Back, n = %1</source>
        <translation>Reverso, n = %1</translation>
    </message>
    <message>
        <source>Front, n = %1</source>
        <translation>Anverso, n = %1</translation>
    </message>
    <message>
        <source>A directional light does not fade. Make it a point or a spot.</source>
        <translation>Una luz direccional no se atenúa. Hazla puntual o foco.</translation>
    </message>
    <message>
        <source>This light has no cone. Make it a spot.</source>
        <translation>Esta luz no tiene cono. Conviértela en foco.</translation>
    </message>
</context>
<context>
    <name>burnish::PresetDropTool</name>
    <message>
        <source>Apply %1</source>
        <translation>Aplicar %1</translation>
    </message>
</context>
<context>
    <name>burnish::PresetModel</name>
    <message>
        <source>My presets</source>
        <translation>Mis preajustes</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>burnish::ProbePanel</name>
    <message>
        <source>Counted from the top left</source>
        <translation>Contado desde la esquina superior izquierda</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Probed pixel, X</source>
        <translation>Píxel sondeado, X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Probed pixel, Y</source>
        <translation>Píxel sondeado, Y</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vértice</translation>
    </message>
    <message>
        <source>Each vertex is lit, and the pixel mixes their colours. Choose whose equation to see.</source>
        <translation>Se ilumina cada vértice, y el píxel mezcla sus colores. Elige de cuál quieres ver la ecuación.</translation>
    </message>
    <message>
        <source>Copy the equation as text</source>
        <translation>Copiar la ecuación como texto</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Ecuación</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Píxel</translation>
    </message>
    <message>
        <source>The probed point is out of view. Click the model to probe another.</source>
        <translation>El punto sondeado no está a la vista. Haz clic en el modelo para sondear otro.</translation>
    </message>
    <message>
        <source>Click the model, or drag the ring. Point at a term to find its control.</source>
        <translation>Haz clic o arrastra el anillo. Señala un término para ver su control.</translation>
    </message>
</context>
<context>
    <name>burnish::RampBar</name>
    <message>
        <source>Ramp stops</source>
        <translation>Marcas de la rampa</translation>
    </message>
    <message>
        <source>Click to add a stop, and drag to move one.</source>
        <translation>Haz clic para añadir una marca, y arrastra para moverla.</translation>
    </message>
</context>
<context>
    <name>burnish::RampEditor</name>
    <message>
        <source>Ramp</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>Stop colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Remove this ramp</source>
        <translation>Quitar esta rampa</translation>
    </message>
    <message>
        <source>Remove this stop</source>
        <translation>Quitar esta marca</translation>
    </message>
    <message>
        <source>Stop index</source>
        <translation>Índice de la marca</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Add a ramp</source>
        <translation>Añadir una rampa</translation>
    </message>
    <message>
        <source>Ramp %1</source>
        <translation>Rampa %1</translation>
    </message>
    <message>
        <source>Add ramp</source>
        <translation>Añadir rampa</translation>
    </message>
    <message>
        <source>Remove ramp</source>
        <translation>Quitar rampa</translation>
    </message>
    <message>
        <source>Edit ramp</source>
        <translation>Editar rampa</translation>
    </message>
</context>
<context>
    <name>burnish::RenderQueue</name>
    <message>
        <source>There is not enough memory to draw the image.</source>
        <translation>No hay memoria suficiente para dibujar la imagen.</translation>
    </message>
</context>
<context>
    <name>burnish::RigMenu</name>
    <message>
        <source>Save these lights as a rig…</source>
        <translation>Guardar estas luces como esquema…</translation>
    </message>
    <message>
        <source>Show my rigs&apos; folder</source>
        <translation>Mostrar la carpeta de mis esquemas</translation>
    </message>
    <message>
        <source>Rig: %1</source>
        <translation>Esquema: %1</translation>
    </message>
    <message>
        <source>Save rig</source>
        <translation>Guardar esquema</translation>
    </message>
    <message>
        <source>My rig</source>
        <translation>Mi esquema</translation>
    </message>
</context>
<context>
    <name>burnish::SelectionTool</name>
    <message>
        <source>Frame the selection</source>
        <translation>Encuadrar la selección</translation>
    </message>
    <message>
        <source>Flip the selection&apos;s faces</source>
        <translation>Invertir las caras de la selección</translation>
    </message>
    <message>
        <source>Flip faces</source>
        <translation>Invertir caras</translation>
    </message>
</context>
<context>
    <name>burnish::SheetView</name>
    <message>
        <source>Lighting equation</source>
        <translation>Ecuación de iluminación</translation>
    </message>
</context>
<context>
    <name>burnish::SidesGrid</name>
    <message>
        <source>%1
Right-click a value to reset it</source>
        <translation>%1
Clic derecho en un valor para restablecerlo</translation>
    </message>
    <message>
        <source>%1, front</source>
        <translation>%1, anverso</translation>
    </message>
    <message>
        <source>%1, back</source>
        <translation>%1, reverso</translation>
    </message>
    <message>
        <source>Vertex colours</source>
        <translation>De vértices</translation>
    </message>
    <message>
        <source>Current colour</source>
        <translation>Color actual</translation>
    </message>
    <message>
        <source>Colour material has taken this value over</source>
        <translation>El material de color sustituye a este valor</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reset to imported</source>
        <translation>Volver al valor importado</translation>
    </message>
    <message>
        <source>Reset to GL&apos;s default</source>
        <translation>Volver al valor de GL</translation>
    </message>
    <message>
        <source>Copy from the back</source>
        <translation>Copiar del reverso</translation>
    </message>
    <message>
        <source>Copy from the front</source>
        <translation>Copiar del anverso</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Material commands</source>
        <translation>Comandos del material</translation>
    </message>
    <message>
        <source>Two-sided lighting is off, so the front&apos;s values shade both sides.</source>
        <translation>La iluminación a dos caras está desactivada, así que ambas usan los valores del anverso.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Anverso</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Reverso</translation>
    </message>
    <message>
        <source>Colour indexes</source>
        <translation>Índices</translation>
    </message>
    <message>
        <source>Colour-index lighting uses only the shininess and the three indexes.</source>
        <translation>La iluminación con color indexado solo usa el brillo y los tres índices.</translation>
    </message>
    <message>
        <source>The dimmed values decide the palette, which is fitted after every edit.</source>
        <translation>Los valores atenuados deciden la paleta, que se ajusta tras cada cambio.</translation>
    </message>
    <message>
        <source>The dimmed values have no effect, because the palette is manual.</source>
        <translation>Los valores atenuados no tienen efecto, porque la paleta es manual.</translation>
    </message>
</context>
<context>
    <name>burnish::TaskPanel</name>
    <message>
        <source>Turn the model until you see %1.</source>
        <translation>Gira el modelo hasta ver %1.</translation>
    </message>
    <message>
        <source>The lesson&apos;s point is not on the model.</source>
        <translation>El punto de la lección no está sobre el modelo.</translation>
    </message>
    <message>
        <source>Now %L1%</source>
        <translation>Ahora: %L1%</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>Ahora: %1</translation>
    </message>
    <message>
        <source>What you did, in OpenGL</source>
        <translation>Lo que hiciste, en OpenGL</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Tu tarea</translation>
    </message>
    <message>
        <source>Another target</source>
        <translation>Otro objetivo</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lección siguiente</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la solución</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Logrado</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Furthest off just now: %1.</source>
        <translation>Lo que más se aleja ahora: %1.</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>That is one answer</source>
        <translation>Esta es una solución</translation>
    </message>
    <message>
        <source>Drag a number sideways, or click it and type. Drag the image to look around.</source>
        <translation>Arrastra un número a los lados, o haz clic en él y escribe. Arrastra la imagen para girarla.</translation>
    </message>
</context>
<context>
    <name>burnish::TermButton</name>
    <message>
        <source>Light %1</source>
        <translation>Luz %1</translation>
    </message>
    <message>
        <source>The terms of the lighting equation</source>
        <translation>Los términos de la ecuación de iluminación</translation>
    </message>
    <message>
        <source>%1: show it in the viewport</source>
        <translation>%1: mostrar en el visor</translation>
    </message>
</context>
<context>
    <name>burnish::TermLegend</name>
    <message>
        <source>unlit</source>
        <translation>sin luz</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>RG</source>
        <translation>RG</translation>
    </message>
    <message>
        <source>RB</source>
        <translation>RB</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
</context>
<context>
    <name>burnish::TermTool</name>
    <message>
        <source>Show the whole image</source>
        <translation>Mostrar la imagen completa</translation>
    </message>
</context>
<context>
    <name>burnish::TermsPanel</name>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>False colour</source>
        <translation>Falso color</translation>
    </message>
    <message>
        <source>N·L sets the diffuse term, and N·H the highlight. Clamped pixels have lost light above 1.</source>
        <translation>N·L determina el término difuso, y N·H, el reflejo. Los píxeles recortados perdieron la luz que pasaba de 1.</translation>
    </message>
    <message>
        <source>Light by light</source>
        <translation>Luz por luz</translation>
    </message>
    <message>
        <source>The image, term by term</source>
        <translation>La imagen, término a término</translation>
    </message>
    <message>
        <source>Click an image to see it alone in the viewport.</source>
        <translation>Haz clic en una imagen para verla sola en el visor.</translation>
    </message>
    <message>
        <source>Indexes do not add up as colours do. Each image shows the ramp with one kind of light.</source>
        <translation>Los índices no se suman como los colores. Cada imagen muestra la rampa con un solo tipo de luz.</translation>
    </message>
</context>
<context>
    <name>burnish::TextureSection</name>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Choose a texture</source>
        <translation>Elige una textura</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Clear texture</source>
        <translation>Quitar textura</translation>
    </message>
    <message>
        <source>Texture alpha</source>
        <translation>Alfa de la textura</translation>
    </message>
    <message>
        <source>Alpha cut-off</source>
        <translation>Umbral de alfa</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (no encontrada)</translation>
    </message>
    <message>
        <source>Clear the texture</source>
        <translation>Quitar la textura</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Texture repeats</source>
        <translation>Repeticiones de la textura</translation>
    </message>
    <message>
        <source>The image cannot be seen on parts that have no texture coordinates.</source>
        <translation>La imagen no se ve en las piezas sin coordenadas de textura.</translation>
    </message>
</context>
<context>
    <name>burnish::VariationsSection</name>
    <message>
        <source>Variations</source>
        <translation>Variaciones</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Variation %1, %2</source>
        <translation>Variación %1, %2</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variación</translation>
    </message>
</context>
<context>
    <name>burnish::VectorField</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
</context>
<context>
    <name>burnish::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>Visor</translation>
    </message>
    <message>
        <source>The arrow keys turn the model, and move it with Shift. Plus and minus zoom.</source>
        <translation>Las flechas giran el modelo y, con Mayús, lo desplazan. Más y menos acercan y alejan.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Visualización</translation>
    </message>
</context>
<context>
    <name>burnish::ViewportTool</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>burnish::WipeTool</name>
    <message>
        <source>Compare A and B</source>
        <translation>Comparar A y B</translation>
    </message>
    <message>
        <source>Keep this look as A</source>
        <translation>Fijar este aspecto como A</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
</context>
</TS>
