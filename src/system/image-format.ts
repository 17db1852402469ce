/** The image formats that the model and GitHub accept, each with the first bytes of such a file in hexadecimal. */
const MAGIC_BYTES = {
  png: /^89504e470d0a1a0a/,
  jpg: /^ffd8ff/,
  gif: /^474946383[79]61/,
  webp: /^52494646.{8}57454250/,
};
const MAGIC_LENGTH = 12;

/** Returns the usual extension, such as "png", for an image with these bytes. Returns null if they are no image. */
export function imageExtensionOf(bytes: Buffer): string | null {
  const firstBytes = bytes.toString("hex", 0, MAGIC_LENGTH);
  for (const [extension, magic] of Object.entries(MAGIC_BYTES)) {
    if (magic.test(firstBytes)) return extension;
  }
  return null;
}
