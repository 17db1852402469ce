import { SEVERITIES } from "../audit.js";
import { LIMITS } from "../limits.js";
import * as values from "./values.js";
import {
  count,
  exactVersion,
  glob,
  hostRule,
  line,
  money,
  onOff,
  positiveCount,
  text,
  timeSpan,
  tool,
  variableName,
} from "./values.js";

/** The schema for each kind of option. */
export const KINDS = {
  text,
  line,
  onOff,
  count,
  positiveCount,
  money,
  timeSpan,
  glob,
  hostRule,
  tool,
  variableName,
  exactVersion,
  delivery: values.oneOf("report", "commit", "pr", "merge"),
  isolation: values.oneOf("sandbox", "none"),
  permissionMode: values.oneOf("bypassPermissions", "acceptEdits", "auto", "default", "manual", "dontAsk", "plan"),
  severity: values.oneOf(...SEVERITIES),
  shards: values.countUpTo(1, LIMITS.shards),
  concurrency: values.countUpTo(0, LIMITS.concurrency).transform((wanted) => wanted || LIMITS.concurrency),
};
