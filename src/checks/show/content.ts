// Tells what a file holds by its bytes, since the script chooses the name.

import { isUtf8 } from "node:buffer";
import { stripVTControlCharacters } from "node:util";
import { privateKeysIn, tokensIn } from "../../contract/credentials/shapes.js";
import type { ShownFile } from "../../contract/evidence.js";
import type { Secrets } from "../../contract/secrets.js";
import { formatList } from "../../contract/wording.js";
import type { FilePair } from "../../state/store/show.js";
import { imageExtensionOf } from "../../system/image-format.js";
import { encodingOf } from "../../system/text-file.js";

const JSON_WEB_TOKEN_START = "eyJ";

/** Returns null for a file that is neither an image nor text. */
export function kindOf(bytes: Buffer): ShownFile["kind"] | null {
  if (imageExtensionOf(bytes)) return "image";

  const text = textOf(bytes);
  if (text.includes("\0")) return null;

  // Text in an older encoding, such as Latin-1, is still worth showing.
  if (isUtf8(bytes) || !hasUnusualControls(text)) return "text";
  return null;
}

function hasUnusualControls(text: string): boolean {
  return /[^\P{Cc}\s]/u.test(stripVTControlCharacters(text));
}

export function textOf(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Describes a secret that a file holds, as in "the value of NPM_TOKEN". Returns null if it holds none. */
export function secretInBytes(bytes: Buffer, secrets: Secrets): string | null {
  const asBytes = secretInText(bytes.toString("latin1"), secrets);
  if (asBytes || imageExtensionOf(bytes)) return asBytes;
  return secretInText(textOf(bytes), secrets);
}

export function secretInPair({ name, before, after }: FilePair, secrets: Secrets): string | null {
  const inBefore = before && secretInBytes(before, secrets);
  const inAfter = after && secretInBytes(after, secrets);
  return secretInText(name, secrets) ?? inBefore ?? inAfter;
}

export function secretInText(text: string, secrets: Secrets): string | null {
  const names = [...secrets.countIn(text).keys()];
  if (names.length > 0) return `the value of ${formatList(names)}`;
  if (secrets.maskValues(text) !== text) return "part of a secret";
  if (privateKeysIn(text).length > 0) return "a private key";

  // An app that runs without secrets can sign a JSON Web Token only with a key from the repository.
  const tokens = tokensIn(text).filter((token) => !token.startsWith(JSON_WEB_TOKEN_START));
  if (tokens.length > 0) return "what looks like an access token";
  return null;
}
