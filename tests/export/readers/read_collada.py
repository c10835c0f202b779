"""Prints the materials and triangle coordinates that pycollada reads from a file, as JSON."""

import json
import sys

import collada


def describe_material(material):
    effect = material.effect
    assert effect.shadingtype == "phong" and effect.opaque_mode == collada.material.OPAQUE_MODE.A_ONE
    textured = isinstance(effect.diffuse, collada.material.Map)
    opacity = 1 if effect.transparent is None else effect.transparent[3] * effect.transparency
    return {
        "name": material.name,
        "doubleSided": effect.double_sided,
        "texture": effect.diffuse.sampler.surface.image.path if textured else None,
        "front": {
            "ambient": effect.ambient,
            "diffuse": [*((1, 1, 1) if textured else effect.diffuse[:3]), opacity],
            "specular": effect.specular,
            "emission": effect.emission,
            "shininess": effect.shininess,
        },
    }


document = collada.Collada(sys.argv[1])
coordinates = [
    coordinate
    for geometry in document.scene.objects("geometry")
    for primitive in geometry.primitives()
    if isinstance(primitive, collada.triangleset.BoundTriangleSet)
    for coordinate in primitive.vertex[primitive.vertex_index].flatten().tolist()
]
json.dump(
    {"materials": [describe_material(material) for material in document.materials], "corners": coordinates}, sys.stdout
)
