// "Outcome: done (partly)" does not mean done. A match only makes Offshoot ask the agent, so the list leans towards one.

const WORDS = [
  "part|partly|partial(?:ly)?|mostly|most of|largely|almost|nearly|half|halfway|only|ish",
  "but|except|excluding|apart from|aside from|other than|without|minus|however|(?:al)?though|unless|if|assuming",
  "not|cannot|\\w+n['’]t|unable|yet|still|for now|so far|as far as|maybe|probably|hopefully|i think",
  "remain\\w*|left|to ?do|wip|pending|outstanding|missing|skipped|blocked|stubbed|caveats?|needs?",
  "incomplete|unfinished|untested|unverified",
  // "Fixed the failing test" and "0 failed" are good news.
  "(?<!\\b(?:the|a|no|0) )(?:fail\\w*|broken)",
];
const RESERVATION = new RegExp(`\\b(?:${WORDS.join("|")})\\b`, "i");

/** A question mark, struck-out text, or an emoji that warns. */
const DOUBTFUL_SIGN = /\?|~~|[❌⚠🚧❓]/u;
const COUNT = /(\d+) ?(?:of|out of|\/) ?(\d+)/g;

/** Whether a line that says "done" also takes some of that back. */
export function hasReservation(line: string): boolean {
  if (RESERVATION.test(line) || DOUBTFUL_SIGN.test(line)) return true;
  return [...line.matchAll(COUNT)].some(([, finished, all]) => Number(finished) < Number(all));
}
