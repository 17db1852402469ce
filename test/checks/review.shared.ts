import { textOf, tool } from "../support/scripted-model.js";

export const REVIEWING = "You are reviewing work";
export const REVIEWED = ["--reviewer", "default"];
export const approves = tool("StructuredOutput", { approve: true, problems: [] });
export const rejects = tool("StructuredOutput", { approve: false, problems: ["new.txt:1 is a stub"] });

export const reviewsBy = (model) => model.requests.filter(({ body }) => textOf(body.messages[0]).includes(REVIEWING));
