// Just enough of the WebAssembly binary format to take sections apart and put them together.

export const CUSTOM_SECTION = 0;
export const CODE_SECTION = 10;
const IMPORT_SECTION = 2;
const HEADER_BYTES = 8;

interface Section {
  id: number;
  content: Buffer;
}

/** The number in LEB128 at `start`, and where it ends. */
export function readNumber(bytes: Buffer, start: number): [number, number] {
  let [value, end] = [0, start];
  for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) value |= ((byte = bytes.readUInt8(end++)) & 0x7f) << shift;
  return [value, end];
}

export function writeNumber(value: number): Buffer {
  return value < 0x80 ? Buffer.of(value) : Buffer.of((value & 0x7f) | 0x80, ...writeNumber(value >> 7));
}

/** The parts, after their total length. */
export function sized(...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  return Buffer.concat([writeNumber(content.length), content]);
}

export function sectionsOf(wasm: Buffer): Section[] {
  const sections = [];
  for (let at = HEADER_BYTES; at < wasm.length; ) {
    const [size, start] = readNumber(wasm, at + 1);
    sections.push({ id: wasm.readUInt8(at), content: wasm.subarray(start, start + size) });
    at = start + size;
  }
  return sections;
}

/** Function names are a quarter of the download. */
export function withoutCustomSections(wasm: Buffer): Buffer {
  return assembled(wasm, sectionsOf(wasm).filter(({ id }) => id !== CUSTOM_SECTION));
}

/** Gives each import a short name, in the wasm and in its glue. The long ones hold hashes, which do not compress. */
export function withShortImports(wasm: Buffer<ArrayBuffer>, glue: string): [Buffer, string] {
  // A function that needs no glue is imported straight from its module, under its real name.
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ name }) => name.startsWith("__wb"));
  const shortNames = new Map(imports.map(({ name }, at) => [name, `$${at.toString(36)}`]));
  const shorten = (content: Buffer): Buffer =>
    [...shortNames].reduce((bytes, [long, short]) => {
      const spelt = sized(Buffer.from(long));
      const at = bytes.indexOf(spelt);
      return Buffer.concat([bytes.subarray(0, at), sized(Buffer.from(short)), bytes.subarray(at + spelt.length)]);
    }, content);
  const sections = sectionsOf(wasm).map(({ id, content }) => ({ id, content: id === IMPORT_SECTION ? shorten(content) : content }));
  return [assembled(wasm, sections), glue.replace(/\b__wb\w+(?=: )/g, (name) => shortNames.get(name) ?? name)];
}

function assembled(wasm: Buffer, sections: Section[]): Buffer {
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...sections.flatMap(({ id, content }) => [Buffer.of(id), sized(content)])]);
}
