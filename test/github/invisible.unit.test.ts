import fc from "fast-check";
import { expect, test } from "vitest";
import { sanitizeCommitText } from "../../src/contract/text/foreign-text.js";
import { withoutInvisible } from "../../src/contract/text/invisible.js";
import { visibleText } from "../../src/github/markdown.js";
import { escapeMarkdown } from "../../src/report/markdown.js";
import { quoteUntrusted } from "../../src/report/pages/quoted.js";
import { sanitize } from "../../src/report/sanitize.js";
import { titleOf } from "../../src/tickets/github/issue.js";

const tags = (text) => [...text].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join("");

test.for([
  ["Persian", "می\u200cخواهم"],
  ["a Persian ending on a foreign word and a number", "API\u200cها ۲\u200cتا"],
  ["Hindi", "क्\u200dष क्\u200cष"],
  ["Sinhala", "ශ්\u200dරී"],
  ["Bengali", "র\u200d্যাব"],
  ["the end of a Malayalam word", "അവന്\u200d വന്നു"],
  ["Mongolian", "ᠭ\u180bᠠ ᠬᠠᠷ\u180eᠠ"],
  ["Hebrew points", "לַ\u034fִם"],
  ["a Japanese name", "葛\u{E0100}城"],
  ["a mathematical variant", "∩\ufe00"],
  ["a family", "👨\u200d👩\u200d👧"],
  ["a profession with a skin tone", "👩🏽\u200d⚕\ufe0f"],
  ["a rainbow flag", "🏳\ufe0f\u200d🌈"],
  ["an emoji and its text form", "⚠\ufe0f ⚠\ufe0e"],
  ["a keycap", "1\ufe0f\u20e3"],
  ["Scotland's flag", `🏴${tags("gbsct")}\u{E007F}`],
])("%s is kept on the way in and on the way out", ([, text]) => {
  const all = [
    visibleText(text),
    titleOf({ title: text }),
    sanitizeCommitText(text),
    sanitize(text),
    escapeMarkdown(text),
  ];

  expect([...all, quoteUntrusted(text, 100).slice("> ".length)]).toEqual(Array(6).fill(text));
});

test.for([
  ["joiners in a Latin word", "ig\u200cno\u200dre", "ignore"],
  ["a run of joiners in a Persian word", "می\u200c\u200d\u200c\u200dخواهم", "می\u200cخواهم"],
  ["joiners between words", "a \u200c\u200d ب", "a  ب"],
  ["bytes as selectors behind an emoji", "😀\ufe0f\ufe01\u{E0158}\u{E0159}\ufe0f", "😀\ufe0f"],
  ["bytes as selectors behind ideographs", "葛\u{E0158}城\u{E0159}", "葛城"],
  ["selectors behind letters, digits and signs", "a\ufe0f1\ufe0f+\ufe00b\u{E0100}", "a1+b"],
  ["a run of Mongolian selectors", "ᠭ\u180b\u180c\u180b", "ᠭ\u180b"],
  ["words as the tags of a flag", `🏴${tags("rmrf")}\u{E007F}`, "🏴"],
  ["a joiner that joins no emoji", "😀\u200da", "😀a"],
  ["other invisible characters in Persian", "م\u202eی\u200b\u00ad", "می"],
  ["entities that spell nothing", "a&zwnj;&zwj;&#8204;&#x200d;b", "ab"],
])("%s are dropped", ([, text, seen]) => {
  expect(visibleText(text)).toBe(seen);
});

test("a joiner may be written as an entity", () => {
  expect(visibleText("می&zwnj;روم می&#8204;روم")).toBe("می\u200cروم می\u200cروم");
});

test("whatever the text, no more than two invisible characters stand together, and nothing visible is lost", () => {
  const visible = [..."aب्ᠭ葛😀1 \n\u20e3"];
  const unseen = [..."\u200c\u200d\ufe0f\ufe00\u180b\u180e\u034f\u{E0100}\u{E0067}\u200b\r"];
  const texts = fc.array(fc.constantFrom(...visible, ...unseen), { maxLength: 12 });
  const property = fc.property(texts, (characters) => {
    const kept = withoutInvisible(characters.join(""));
    expect(kept).not.toMatch(/\p{Default_Ignorable_Code_Point}{3}|\r/u);
    expect([...kept].filter((each) => visible.includes(each))).toEqual(
      characters.filter((each) => visible.includes(each)),
    );
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});
