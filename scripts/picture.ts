// Draws the README's picture from the demo's own output: npm run -s demo 2>&1 | tsx scripts/picture.ts > docs/run.svg
import { text } from "node:stream/consumers";

const output = await text(process.stdin);
const run = /== (offshoot run .*)\n+([\s\S]*?)\nReport:/.exec(output);
if (!run) throw new Error("The demo's run is not in the input.");
const isTelling = (line: string): boolean =>
  !line.startsWith("[") || /conflict|verify: failed|test-proof: (?!passed)|sent back|succeeded|attempt/.test(line);
const lines = [`$ ${run[1]}`, ...(run[2] ?? "").trimEnd().split("\n").filter(isTelling)].map((line) =>
  line.replace(/^(.{109})..+/, "$1…"),
);

const colourOf = (line: string): string =>
  /failed|conflict|test-proof/.test(line) ? "#f0883e" : /succeeded/.test(line) ? "#7ee787" : "#e6edf3";
const escaped = (line: string): string => line.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const rows = lines.map(
  (line, index) => `<text x="16" y="${28 + index * 18}" fill="${colourOf(line)}">${escaped(line)}</text>`,
);
console.log(
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="${lines.length * 18 + 28}" font-family="monospace" font-size="13" xml:space="preserve" style="white-space:pre">`,
    "<title>Offshoot lands six tickets</title>",
    '<rect width="100%" height="100%" rx="8" fill="#0d1117"/>',
    ...rows,
    "</svg>",
  ].join("\n"),
);
