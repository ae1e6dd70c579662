const DATA_SECTION = 11;

function leb128(value: number): Buffer {
  const bytes = [];
  for (; value >= 0x80; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
  return Buffer.from([...bytes, value]);
}

/**
 * Go leaves the zeros out of a module's data by cutting it into up to 100,000 segments, whose addresses
 * do not compress. This returns the module with the same data in one segment.
 */
export function joinSegments(module: Buffer): Buffer {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 0x80) {
      const byte = module.readUInt8(at++);
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  };
  const skip = (...bytes: number[]) => {
    if (bytes.some((byte) => module[at++] !== byte)) throw new Error("a data segment has an unknown form");
  };

  while (module[at++] !== DATA_SECTION) {
    const size = number();
    at += size;
  }
  const before = module.subarray(0, at);
  number();
  const segments = Array.from({ length: number() }, () => {
    skip(0x00, 0x41); // memory 0, i32.const
    const address = number();
    skip(0x0b); // end
    const size = number();
    at += size;
    return { address, bytes: module.subarray(at - size, at) };
  });

  const memory = Buffer.alloc(segments.reduce((end, s) => Math.max(end, s.address + s.bytes.length), 0));
  for (const { address, bytes } of segments) memory.set(bytes, address);
  const oneSegmentAtZero = Buffer.from([1, 0x00, 0x41, 0, 0x0b]);
  const section = Buffer.concat([oneSegmentAtZero, leb128(memory.length), memory]);
  return Buffer.concat([before, leb128(section.length), section, module.subarray(at)]);
}
