"""Prints the materials that view3dscene's converter finds in an X3D file, as JSON. Its warnings go to stderr."""

import json
import pathlib
import subprocess
import sys
from xml.etree import ElementTree


def read_floats(node, field, default):
    return [float(token) for token in node.get(field, default).split()]


def describe_side(node):
    diffuse = read_floats(node, "diffuseColor", "0.8 0.8 0.8")
    return {
        "ambient": [component * read_floats(node, "ambientIntensity", "0.2")[0] for component in diffuse],
        "diffuse": [*diffuse, 1 - read_floats(node, "transparency", "0")[0]],
        "specular": read_floats(node, "specularColor", "0 0 0"),
        "emission": read_floats(node, "emissiveColor", "0 0 0"),
        "shininess": 128 * read_floats(node, "shininess", "0.2")[0],
    }


def describe_appearance(appearance):
    nodes = {node.get("containerField", "material"): node for node in appearance.findall("Material")}
    front = nodes["material"]
    texture = appearance.find("ImageTexture")
    return {
        "name": front.get("DEF"),
        "doubleSided": True,
        "texture": None if texture is None else texture.get("url").strip('"'),
        "front": describe_side(front),
        "back": describe_side(nodes.get("backMaterial", front)),
    }


url = pathlib.Path(sys.argv[1]).absolute().as_uri()
converted = subprocess.run(["tovrmlx3d", "--encoding", "xml", url], stdout=subprocess.PIPE, check=True).stdout
appearances = [node for node in ElementTree.fromstring(converted).iter("Appearance") if node.get("USE") is None]
json.dump({"materials": [describe_appearance(appearance) for appearance in appearances]}, sys.stdout)
