// Characters that take no room can carry text that no reader sees. A few are also spelling, and stay where they spell.

const INVISIBLE = String.raw`\p{Default_Ignorable_Code_Point}|[\uFFF9-\uFFFB]|[^\P{Cc}\n\t]`;

const inScripts = (names: string): string => names.replace(/(\w+)\s*/g, String.raw`\p{scx=$1}`);

/** The scripts in which a joiner changes the shape of a word: cursive ones, and those with conjuncts. */
const JOINING = inScripts(`Arabic Syriac Mandaic Nko Adlam Hanifi_Rohingya Thaana Mongolian Phags_Pa Hebrew Tifinagh
  Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Tibetan Myanmar Khmer Tai_Tham
  Balinese Javanese Sundanese Buginese Meetei_Mayek Chakma Limbu Lepcha Newa Saurashtra Syloti_Nagri Tirhuta`);
const WITH_VARIANTS = inScripts("Han Myanmar Phags_Pa Manichaean Egyptian_Hieroglyphs");

const JOINER = String.raw`[\u200C\u200D]`;
const EMOJI = String.raw`\p{Extended_Pictographic}`;

const tags = (code: string): string =>
  code.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));

/** Each needs a visible character right before it, so that no run of them can hold a message. */
const SPELLING = [
  `(?<=[${JOINING}])${JOINER}`,
  // Persian puts its endings on foreign words and numbers too.
  String.raw`(?<=\S)${JOINER}(?=\p{L})(?=[${JOINING}])`,
  String.raw`(?<=${EMOJI}|\p{Emoji_Modifier})\uFE0F?\u200D(?=${EMOJI})`,
  String.raw`(?<=${EMOJI})[\uFE0E\uFE0F]`,
  String.raw`(?<=[\d#*])\uFE0F(?=\u20E3)`,
  // Tags can spell anything, and only these three are drawn as flags.
  String.raw`(?<=\u{1F3F4})(?:${["gbeng", "gbsct", "gbwls"].map(tags).join("|")})\u{E007F}`,
  String.raw`(?<=[${WITH_VARIANTS}\p{Math}])(?<!\p{ASCII})[\uFE00-\uFE06]`,
  // Names use the first of the 240 selectors for ideographs. With all of them, each could stand for a byte.
  String.raw`(?<=\p{Ideographic})[\u{E0100}-\u{E011F}]`,
  String.raw`(?<=\p{sc=Mongolian})(?:[\u180B-\u180D\u180F][\u180E\u200C\u200D]?|\u180E)`,
  // The grapheme joiner keeps Hebrew's points in order.
  String.raw`(?<=[\p{L}\p{M}])\u034F(?=\p{M})(?!${INVISIBLE})`,
].join("|");

const UNSEEN = new RegExp(`(?=${INVISIBLE})(?:(?<!${INVISIBLE})(${SPELLING})|.|\\r)`, "gu");

/** The text without invisible characters, but for the joiners and variation selectors that are part of a word or an emoji. */
export function withoutInvisible(text: string): string {
  return text.replace(UNSEEN, "$1");
}
