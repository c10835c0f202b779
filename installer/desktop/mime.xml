<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-burnish-document">
    <comment>Burnish document</comment>
    <comment xml:lang="es">documento de Burnish</comment>
    <sub-class-of type="application/json"/>
    <icon name="burnish"/>
    <glob pattern="*.burnish"/>
  </mime-type>
  <mime-type type="application/x-burnish-material">
    <comment>Burnish material preset</comment>
    <comment xml:lang="es">preajuste de material de Burnish</comment>
    <sub-class-of type="application/json"/>
    <icon name="burnish"/>
    <glob pattern="*.bmat"/>
  </mime-type>

  <!-- Common models that shared-mime-info 2.2 does not know. -->
  <mime-type type="model/vnd.collada+xml">
    <comment>Collada 3D model</comment>
    <comment xml:lang="es">modelo 3D Collada</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.dae"/>
  </mime-type>
  <mime-type type="model/x3d+xml">
    <comment>X3D model</comment>
    <comment xml:lang="es">modelo X3D</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.x3d"/>
  </mime-type>
  <mime-type type="model/x-ply">
    <comment>PLY 3D model</comment>
    <comment xml:lang="es">modelo 3D PLY</comment>
    <glob pattern="*.ply"/>
  </mime-type>
  <mime-type type="model/x-fbx">
    <comment>FBX 3D model</comment>
    <comment xml:lang="es">modelo 3D FBX</comment>
    <glob pattern="*.fbx"/>
  </mime-type>
</mime-info>
