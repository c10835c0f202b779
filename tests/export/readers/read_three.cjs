// Prints what three.js's loaders make of a file, as JSON.
const fs = require('fs');
const THREE = require('three');

// There is no browser to decode images, so an image is only its URL.
THREE.ImageLoader.prototype.load = (url) => ({url});

function load(json) {
    const loader = new THREE.ObjectLoader();
    if (json.metadata.type === 'Object') return loader.parse(json);
    const textures = loader.parseTextures(json.textures, loader.parseImages(json.images));
    return new THREE.Mesh(new THREE.BufferGeometry(), new THREE.MaterialLoader().setTextures(textures).parse(json));
}

function onScreen(color, alpha = 1) {
    const {r, g, b} = color.getRGB({}, THREE.SRGBColorSpace);
    return [r, g, b, alpha];
}

function describe(material) {
    if (!material.isMeshPhongMaterial) throw new Error(`${material.name} is a ${material.type}`);
    if (material.map && material.map.colorSpace !== THREE.SRGBColorSpace) throw new Error('The map is not sRGB');
    return {
        name: material.name,
        doubleSided: material.side === THREE.DoubleSide,
        texture: material.map?.image.url,
        front: {
            ambient: onScreen(material.color),
            diffuse: onScreen(material.color, material.transparent ? material.opacity : 1),
            specular: onScreen(material.specular),
            emission: onScreen(material.emissive),
            shininess: material.shininess,
        },
    };
}

const root = load(JSON.parse(fs.readFileSync(process.argv[2], 'utf8')));
const materials = new Set();
const corners = [];
const paths = [];
root.updateMatrixWorld();
root.traverse((object) => {
    let path = object.name;
    object.traverseAncestors((ancestor) => (path = `${ancestor.name}/${path}`));
    paths.push(path);
    if (!object.material) return;
    materials.add(object.material);
    for (const index of object.isMesh ? object.geometry.index?.array ?? [] : []) {
        corners.push(...object.localToWorld(object.getVertexPosition(index, new THREE.Vector3())).toArray());
    }
});
console.log(JSON.stringify({materials: [...materials].map(describe), corners, paths}));
