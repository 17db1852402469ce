import * as z from "zod";
import type { Attachment } from "../../contract/ticket.js";
import type { ApiCall, GitHub } from "../client.js";
import { HtmlImageScanner } from "./html-images.js";

type Source = Attachment["source"];

const renderedSchema = z.object({ id: z.number(), body_html: z.string().nullish() });

type RenderedText = z.infer<typeof renderedSchema>;

const ROUTES: Record<Source["kind"], string> = {
  issue: "GET ~/issues/{number}",
  pull: "GET ~/pulls/{number}",
  comment: "GET ~/issues/{number}/comments",
  review: "GET ~/pulls/{number}/reviews",
  thread: "GET ~/pulls/{number}/comments",
};

/**
 * Finds URLs from which the images in an issue or a comment can be downloaded, even in a private repository. GitHub
 * puts such signed URLs in the HTML that it renders for the text. Each works for five minutes, with no token.
 */
export class SignedUrls {
  private readonly requests = new Map<string, Promise<RenderedText[]>>();

  constructor(
    private readonly github: GitHub,
    private readonly isPull: boolean,
    private readonly signal: AbortSignal,
  ) {}

  async listFor({ kind, number, id }: Source): Promise<URL[]> {
    const key = `${kind} ${number}`;
    const request = this.requests.get(key) ?? this.fetchRendered(kind, number);
    this.requests.set(key, request);
    const texts = await request;

    // Only the comment that has the image is searched for its signed URL. Otherwise an untrusted person could get
    // another image shown to the agent, by posting a URL that contains the same attachment id.
    const text = texts.find((each) => id === null || each.id === id);
    const images = new HtmlImageScanner().scan(text?.body_html ?? "");
    return images.filter(({ url }) => URL.canParse(url)).map(({ url }) => new URL(url));
  }

  private async fetchRendered(kind: Source["kind"], number: number): Promise<RenderedText[]> {
    const isOnIssue = kind === "issue" || !this.isPull;
    const call: ApiCall = {
      route: ROUTES[kind],
      params: { number, headers: { accept: "application/vnd.github.full+json" } },
      needs: isOnIssue ? "issues: read" : "pull-requests: read",
      signal: this.signal,
    };

    if (kind === "issue" || kind === "pull") return [await this.github.send(call, renderedSchema)];
    return this.github.list(call, renderedSchema);
  }
}
