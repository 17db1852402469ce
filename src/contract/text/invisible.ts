// Removes invisible characters, which can hide instructions that an agent reads and a person does not see.
// A few invisible characters are needed to spell words or emoji, and those are kept where they do that job.

const INVISIBLE = String.raw`\p{Default_Ignorable_Code_Point}|[\uFFF9-\uFFFB]|[^\P{Cc}\n\t]`;

/** Turns a list of Unicode script names into the content of a character class. */
const inScripts = (names: string): string => names.replace(/(\w+)\s*/g, String.raw`\p{scx=$1}`);

/**
 * The writing systems in which a zero-width joiner changes the shape of a word: cursive ones, and those with conjuncts.
 */
const JOINING = inScripts(`Arabic Syriac Mandaic Nko Adlam Hanifi_Rohingya Thaana Mongolian Phags_Pa Hebrew Tifinagh
  Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Tibetan Myanmar Khmer Tai_Tham
  Balinese Javanese Sundanese Buginese Meetei_Mayek Chakma Limbu Lepcha Newa Saurashtra Syloti_Nagri Tirhuta`);
const WITH_VARIANTS = inScripts("Han Myanmar Phags_Pa Manichaean Egyptian_Hieroglyphs");

const JOINER = String.raw`[\u200C\u200D]`;
const EMOJI = String.raw`\p{Extended_Pictographic}`;

const FIRST_TAG_CHARACTER = 0xe0000;

/** Spells ASCII text in Unicode's invisible tag characters, as the emoji for regional flags do. */
const asTagCharacters = (code: string): string =>
  code.replace(/./g, (letter) => String.fromCodePoint(FIRST_TAG_CHARACTER + letter.charCodeAt(0)));

/**
 * The uses of invisible characters that are kept. Each must follow a visible character, so that a long run cannot hide
 * a message.
 */
const LEGITIMATE_USE = [
  `(?<=[${JOINING}])${JOINER}`,
  // Persian uses a zero-width joiner to attach its endings to foreign words and numbers, so that one is kept too.
  String.raw`(?<=\S)${JOINER}(?=\p{L})(?=[${JOINING}])`,
  String.raw`(?<=${EMOJI}|\p{Emoji_Modifier})\uFE0F?\u200D(?=${EMOJI})`,
  String.raw`(?<=${EMOJI})[\uFE0E\uFE0F]`,
  String.raw`(?<=[\d#*])\uFE0F(?=\u20E3)`,
  // Invisible tag characters after a flag emoji can spell any hidden text. They are kept only where they make the flags
  // of England, Scotland and Wales, the only such flags that fonts draw.
  String.raw`(?<=\u{1F3F4})(?:${["gbeng", "gbsct", "gbwls"].map(asTagCharacters).join("|")})\u{E007F}`,
  String.raw`(?<=[${WITH_VARIANTS}\p{Math}])(?<!\p{ASCII})[\uFE00-\uFE06]`,
  // An invisible variation selector picks one way to draw a Chinese or Japanese character. Only the first 32 of the 240
  // are kept, which is enough for real names. With all of them, each could hide a byte of a message.
  String.raw`(?<=\p{Ideographic})[\u{E0100}-\u{E011F}]`,
  String.raw`(?<=\p{sc=Mongolian})(?:[\u180B-\u180D\u180F][\u180E\u200C\u200D]?|\u180E)`,
  // Hebrew needs the combining grapheme joiner to keep its vowel points in order.
  String.raw`(?<=[\p{L}\p{M}])\u034F(?=\p{M})(?!${INVISIBLE})`,
].join("|");

/** Matches any invisible character. It is captured, and so kept, only if it is part of a word or an emoji. */
const INVISIBLE_CHARACTER = new RegExp(`(?=${INVISIBLE})(?:(?<!${INVISIBLE})(${LEGITIMATE_USE})|.|\\r)`, "gu");

/** Removes invisible characters, except the joiners and variation selectors that are part of a word or an emoji. */
export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE_CHARACTER, "$1");
}
