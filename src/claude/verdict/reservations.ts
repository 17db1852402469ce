// "Outcome: done (partly)" does not mean that the work is done. These patterns find such reservations. They match
// generously, because a false match only makes Offshoot ask the agent what it meant.

const RESERVATION_WORDS = [
  "part|partly|partial(?:ly)?|mostly|most of|largely|almost|nearly|half|halfway|only|ish",
  "but|except|excluding|apart from|aside from|other than|without|minus|however|(?:al)?though|unless|if|assuming",
  "not|cannot|\\w+n['’]t|unable|yet|still|for now|so far|as far as|maybe|probably|hopefully|i think",
  "remain\\w*|left|to ?do|wip|pending|outstanding|missing|skipped|blocked|stubbed|caveats?|needs?",
  "incomplete|unfinished|untested|unverified",
  // Words like "failing" and "broken" cast doubt on "done", except in phrases such as "fixed the failing test" or "0
  // failed".
  "(?<!\\b(?:the|a|no|0) )(?:fail\\w*|broken)",
];
const RESERVATION = new RegExp(`\\b(?:${RESERVATION_WORDS.join("|")})\\b`, "i");

/** Matches a question mark, struck-out text, or a warning emoji. */
const DOUBTFUL_SIGN = /\?|~~|[❌⚠🚧❓]/u;
/** Matches a count such as "3 of 5" or "3/5". */
const COUNT = /(\d+) ?(?:of|out of|\/) ?(\d+)/g;

/** Says whether a line that claims "done" also hints that some of the work is not done. */
export function hasReservation(line: string): boolean {
  if (RESERVATION.test(line) || DOUBTFUL_SIGN.test(line)) return true;

  const counts = [...line.matchAll(COUNT)];
  return counts.some(([, finished, all]) => Number(finished) < Number(all));
}
