/** An image in a text. It is not `isSeen` if the page draws it too small to read, or draws something else in its place. */
export interface PageImage {
  url: string;
  isSeen: boolean;
}

const TAG = /<(\/?[a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
const FEWEST_PIXELS = 32;
const LEAST_PERCENT = 5;

/** Finds the images in a text's HTML, which comes in pieces with Markdown between them. */
export class HtmlImages {
  /** Whether an image here is only a fallback: in a video, or in a picture that has another source. */
  isInFallback = false;

  /** The piece must have no comments. */
  in(html: string): PageImage[] {
    return [...html.matchAll(TAG)].flatMap(([, name = "", rest = ""]) => {
      if (/^(video|audio|source)$/i.test(name)) this.isInFallback = true;
      if (/^\/(video|audio|picture)$/i.test(name)) this.isInFallback = false;
      const attributes = /^img$/i.test(name) ? attributesIn(rest) : null;
      const url = attributes?.get("src")?.trim().replaceAll("&amp;", "&");
      if (!attributes || !url) return [];
      const isHidden = attributes.has("hidden") || isTiny(attributes.get("width")) || isTiny(attributes.get("height"));
      return { url, isSeen: !isHidden && !this.isInFallback };
    });
  }
}

function attributesIn(text: string): Map<string, string> {
  // Of two with one name, a browser takes the first.
  const all = [...text.matchAll(ATTRIBUTE)].reverse();
  return new Map(all.map(([, name = "", ...values]) => [name.toLowerCase(), values.join("")]));
}

function isTiny(size = ""): boolean {
  // A browser decodes an entity, which could spell any size.
  return size.includes("&") || Number.parseFloat(size) < (size.includes("%") ? LEAST_PERCENT : FEWEST_PIXELS);
}
