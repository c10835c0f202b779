// Prints the errors and warnings that Khronos's validator finds in a glTF file, as JSON.
const fs = require('fs');
const path = require('path');
const validator = require('gltf-validator');

const file = process.argv[2];
const beside = async (uri) => new Uint8Array(fs.readFileSync(path.join(path.dirname(file), decodeURIComponent(uri))));
validator.validateBytes(new Uint8Array(fs.readFileSync(file)), {externalResourceFunction: beside}).then((report) => {
    const problems = report.issues.messages.filter((message) => message.severity <= 1);
    console.log(JSON.stringify({problems: problems.map((each) => `${each.pointer}: ${each.message}`)}));
});
