// Prints what Khronos's validator finds in each GLB: node validate.mjs FOLDER_WITH_NODE_MODULES FILE...
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const [folder, ...files] = process.argv.slice(2);
const validator = createRequire(resolve(folder, "package.json"))("gltf-validator");
const found = {};
for (const file of files) found[file] = (await validator.validateBytes(new Uint8Array(readFileSync(file)))).issues.messages;
console.log(JSON.stringify({ version: validator.version(), found }));
