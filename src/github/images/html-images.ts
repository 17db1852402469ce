export interface PageImage {
  url: string;
  /**
   * Says whether a person who reads the text on GitHub sees this image. It is false if the image is hidden, is too
   * small to read, or is only the fallback for a video or another image.
   */
  isSeen: boolean;
}

const TAG = /<(\/?[a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
const STARTS_FALLBACK = /^(video|audio|source)$/i;
const ENDS_FALLBACK = /^\/(video|audio|picture)$/i;
const MIN_READABLE_PIXELS = 32;
const MIN_READABLE_PERCENT = 5;

/**
 * Finds the `<img>` tags in a Markdown text. The Markdown parser splits HTML into pieces, so the scanner remembers from
 * one piece to the next whether it is inside a tag such as `<video>`.
 */
export class HtmlImageScanner {
  /** Inside a `<video>`, or after a `<source>`, an image is only a fallback, which the page does not normally show. */
  isInFallback = false;

  /** Lists the images in the next piece of HTML. The caller must remove HTML comments first. */
  scan(html: string): PageImage[] {
    const images: PageImage[] = [];
    for (const [, tagName = "", attributeText = ""] of html.matchAll(TAG)) {
      if (STARTS_FALLBACK.test(tagName)) this.isInFallback = true;
      if (ENDS_FALLBACK.test(tagName)) this.isInFallback = false;
      if (!/^img$/i.test(tagName)) continue;

      const attributes = parseAttributes(attributeText);
      const url = attributes.get("src")?.trim().replaceAll("&amp;", "&");
      if (url) images.push({ url, isSeen: !isHidden(attributes) && !this.isInFallback });
    }
    return images;
  }
}

function parseAttributes(text: string): Map<string, string> {
  const attributes = new Map<string, string>();
  for (const [, name = "", ...values] of text.matchAll(ATTRIBUTE)) {
    // If a tag has the same attribute twice, a browser uses the first.
    const key = name.toLowerCase();
    if (!attributes.has(key)) attributes.set(key, values.join(""));
  }
  return attributes;
}

function isHidden(attributes: ReadonlyMap<string, string>): boolean {
  return attributes.has("hidden") || isTiny(attributes.get("width")) || isTiny(attributes.get("height"));
}

function isTiny(size = ""): boolean {
  // A width or height such as "&#49;" counts as tiny, because the browser could decode it to any number.
  if (size.includes("&")) return true;

  const minimum = size.includes("%") ? MIN_READABLE_PERCENT : MIN_READABLE_PIXELS;
  return Number.parseFloat(size) < minimum;
}
