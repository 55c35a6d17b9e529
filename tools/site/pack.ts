// Packs the built site into dist/downloads: a zip for self-hosting, and an npm tarball of embed/.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { filesIn } from "./files.ts";
import { notices } from "./notices.ts";
import { packTarball } from "./npm/tarball.ts";

const DOWNLOADS = "dist/downloads";
const LICENCES = ["LICENSE-APACHE", "LICENSE-MIT"];
const NOTICES = "THIRD-PARTY.txt";

const version = /^version = "(.+)"/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1] ?? "";
rmSync(DOWNLOADS, { recursive: true, force: true });
mkdirSync(DOWNLOADS);
for (const name of LICENCES) copyFileSync(name, join("dist/embed", name));
writeFileSync(join("dist/embed", NOTICES), notices());
const paths = filesIn("dist").filter((path) => !path.startsWith("embed/models/"));
writeFileSync(join(DOWNLOADS, `palimpsest-${version}.zip`), zipSync(Object.fromEntries(paths.map((path) => [`palimpsest/${path}`, readFileSync(join("dist", path))]))));
packTarball(paths, version, DOWNLOADS);
for (const name of filesIn(DOWNLOADS)) console.log(join(DOWNLOADS, name));
