import * as z from "zod";
import type { Attachment } from "../../contract/ticket.js";
import type { Call, GitHub } from "../client.js";
import { HtmlImages } from "./html-images.js";

type Source = Attachment["source"];

const renderedSchema = z.object({ id: z.number(), body_html: z.string().nullish() });

const ROUTES: Record<Source["kind"], string> = {
  issue: "GET ~/issues/{number}",
  pull: "GET ~/pulls/{number}",
  comment: "GET ~/issues/{number}/comments",
  review: "GET ~/pulls/{number}/reviews",
  thread: "GET ~/pulls/{number}/comments",
};

/** The addresses that GitHub's own rendering of a text gives its images. They are signed, and last five minutes. */
export class SignedUrls {
  private readonly asked = new Map<string, Promise<z.infer<typeof renderedSchema>[]>>();

  constructor(
    private readonly github: GitHub,
    private readonly isPull: boolean,
    private readonly signal: AbortSignal,
  ) {}

  async in({ kind, number, id }: Source): Promise<URL[]> {
    const key = `${kind} ${number}`;
    const asking = this.asked.get(key) ?? this.ask(kind, number);
    this.asked.set(key, asking);
    // Only the text that had the image counts: a stranger's comment may name the same GUID.
    const html = (await asking).find((each) => id === null || each.id === id)?.body_html ?? "";
    return new HtmlImages().in(html).flatMap(({ url }) => (URL.canParse(url) ? new URL(url) : []));
  }

  private async ask(kind: Source["kind"], number: number): Promise<z.infer<typeof renderedSchema>[]> {
    const call: Call = {
      route: ROUTES[kind],
      params: { number, headers: { accept: "application/vnd.github.full+json" } },
      needs: kind === "issue" || !this.isPull ? "issues: read" : "pull-requests: read",
      signal: this.signal,
    };
    const isList = kind !== "issue" && kind !== "pull";
    return isList ? this.github.list(call, renderedSchema) : [await this.github.send(call, renderedSchema)];
  }
}
