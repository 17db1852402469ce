export const id = 5516;
export const ids = [5516,798];
export const modules = {

/***/ 49091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ attachmentsIn),
/* harmony export */   Q: () => (/* binding */ uniqueAttachments)
/* harmony export */ });
/* harmony import */ var _github_images_attachment_urls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8156);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81973);


const MAY_HAVE_ATTACHMENT = /!\[|<img|https?:/i;
const WEB_URL = /https?:\/\/[^\s"'`<>()[\]]*[\w/]/g;
/** The address of an image that `show` has pushed. It is Offshoot's own output, which no person meant for the agent. */
const SHOWN_IMAGE = /\/blob\/[\da-f]{40,64}\/(?:before|after)\/\d+-[\w.-]+\?raw=true$/;
/** Lists the images in these texts, and the uploaded files that they link to. Nothing is downloaded. */
function attachmentsIn({ repoId }, texts) {
    const server = new URL(repoId.url).origin;
    return texts.flatMap(({ body, source }) => {
        // Parsing Markdown is slow, and most texts have neither an image nor a URL.
        if (!MAY_HAVE_ATTACHMENT.test(body))
            return [];
        const { text, images } = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .visiblePart */ .MR)(body);
        const urls = text.match(WEB_URL) ?? [];
        const uploads = urls.filter((url) => URL.canParse(url) && (0,_github_images_attachment_urls_js__WEBPACK_IMPORTED_MODULE_1__/* .isAttachment */ .s5)(new URL(url), server));
        const links = uploads.map((url) => ({ url, isSeen: false }));
        const attached = [...images, ...links].filter(({ url }) => !SHOWN_IMAGE.test(url));
        return attached.map(({ url, isSeen }) => ({ url: stripSecrets(url, repoId.url), isSeen, source }));
    });
}
/** Removes attachments with a repeated URL. If a URL is both shown as an image and merely linked, the image is kept. */
function uniqueAttachments(attachments) {
    const shown = attachments.filter(({ isSeen }) => isSeen);
    const byUrl = new Map();
    for (const attachment of [...shown, ...attachments]) {
        if (!byUrl.has(attachment.url))
            byUrl.set(attachment.url, attachment);
    }
    return [...byUrl.values()];
}
/**
 * Removes a URL's login and query, which may hold a password or a signature, because the URL is saved with the ticket.
 */
function stripSecrets(url, repositoryUrl) {
    const base = `${repositoryUrl}/issues/`;
    if (!URL.canParse(url, base))
        return "invalid:";
    const { protocol, origin, pathname } = new URL(url, base);
    if (protocol !== "http:" && protocol !== "https:")
        return protocol;
    return origin + pathname;
}


/***/ }),

/***/ 5981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e7: () => (/* binding */ commentHashes),
/* harmony export */   iq: () => (/* binding */ authorCommentDigests),
/* harmony export */   qx: () => (/* binding */ commentDigest)
/* harmony export */ });
/* harmony import */ var _contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67476);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81973);



const HASH_LENGTH = 6;
const DIGEST_LENGTH = 16;
/** Hashes the visible text of each comment, by which a later run tells whether a comment is new or was edited. */
function commentHashes(comments) {
    const hashes = [];
    for (const { id, body } of comments) {
        const text = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_2__.visibleText)(body);
        if (text)
            hashes.push((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha256 */ .Y6)(`${id} ${text}`, HASH_LENGTH));
    }
    return (0,_contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__/* .commentsToRemember */ .jD)(hashes);
}
/** Identifies an approved comment. The hashes above are so short that its author could find another text for one. */
function commentDigest({ id, body }) {
    return (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha256 */ .Y6)(`${id} ${body}`, DIGEST_LENGTH);
}
/** Lists the digests of an issue's author's comments, by which a follow-up knows which of them were approved. */
function authorCommentDigests({ user }, comments) {
    const digests = comments.filter((comment) => comment.user.login === user.login).map(commentDigest);
    return digests.length > 0 ? (0,_contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__/* .commentsToRemember */ .jD)(digests) : undefined;
}


/***/ }),

/***/ 58209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GA: () => (/* binding */ triggerText),
/* harmony export */   Jm: () => (/* binding */ quoteComments),
/* harmony export */   LL: () => (/* binding */ withHeading),
/* harmony export */   Ow: () => (/* binding */ formatComments),
/* harmony export */   SD: () => (/* binding */ TrustedComments),
/* harmony export */   gG: () => (/* binding */ lastPersonsWords),
/* harmony export */   w5: () => (/* binding */ sourceTexts)
/* harmony export */ });
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66645);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81973);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8280);
/* harmony import */ var _github_schemas_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22115);
/* harmony import */ var _state_github_comments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12424);





/** Decides whose comments reach the agent: the author's, and those of people with write access and of allowed bots. */
class TrustedComments {
    github;
    author;
    trigger;
    crowd = new Set();
    constructor(github, author, trigger) {
        this.github = github;
        this.author = author;
        this.trigger = trigger;
    }
    /**
     * Says whether a comment was last written or edited before the event, such as a label or a comment, that started this
     * run. If no such event started the run, this is true for every comment.
     */
    predatesTrigger({ updated_at }) {
        return !this.trigger || Date.parse(updated_at) <= Date.parse(this.trigger.at);
    }
    async isTrusted({ user, body }) {
        if ((0,_state_github_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .isOffshootComment */ .md)(body) || user.login === _github_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .DELETED_USER */ .UX.login)
            return false;
        if ((0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isAllowedBot */ .KQ)(this.github, user))
            return true;
        if (user.login === this.author.login || user.login === this.trigger?.actor.login)
            return true;
        if (this.crowd.has(user.login))
            return false;
        return (0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .mayWrite */ .J)(this.github, user);
    }
    async filter(comments) {
        const trusted = [];
        // Permissions are looked up one at a time, because GitHub's rate limits penalise parallel requests.
        for (const comment of comments) {
            if (!this.predatesTrigger(comment))
                continue;
            if (await this.isTrusted(comment))
                trusted.push(comment);
        }
        return trusted;
    }
    /** Lists the trusted comments on an issue or a pull request, except for the comment that triggered the run. */
    async commentsOn(page) {
        const said = this.trigger?.said;
        const isTrigger = ({ id }) => said?.kind === "comment" && said.id === id;
        const all = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .listComments */ .fg)(this.github, page);
        this.crowd = (0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .crowdIn */ .ZW)(all);
        const comments = await this.filter(all.filter((comment) => !isTrigger(comment)));
        const recent = all.slice(all.findLastIndex(({ body }) => (0,_state_github_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .isOffshootComment */ .md)(body)) + 1);
        const leftOut = recent.filter((comment) => !comments.includes(comment) && !isTrigger(comment));
        return { comments, unapprovedBy: leftOut.filter(({ user }) => !(0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isBot */ .w2)(user)).map(({ user }) => user.login) };
    }
}
/**
 * Quotes comments for the agent. Do not reword the result: it goes into the ticket's body, and Offshoot compares a hash
 * of that body with the one in earlier commits to tell whether the ticket was edited.
 */
function formatComments(comments) {
    return quoteComments(comments).join("\n\n");
}
/** Quotes each comment that has any visible text. */
function quoteComments(comments) {
    const quotations = [];
    for (const { user, body } of comments) {
        const text = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__.visibleText)(body);
        if (text)
            quotations.push(`${user.login} wrote:\n${text.replace(/^/gm, "> ")}`);
    }
    return quotations;
}
/** Pairs each comment's text with where it came from, so that its attachments can be downloaded later. */
function sourceTexts(kind, number, comments) {
    return comments.map(({ id, body }) => ({ body, source: { kind, number, id } }));
}
/** Returns the newest of these comments that a person wrote, or "". They are given oldest first. */
function lastPersonsWords(comments) {
    const texts = comments.filter(({ user }) => !(0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isBot */ .w2)(user)).map(({ body }) => (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__.visibleText)(body));
    return texts.findLast(Boolean) ?? "";
}
function triggerText(trigger) {
    if (!trigger?.said)
        return [];
    return sourceTexts(trigger.said.kind, trigger.number, [trigger.said]);
}
/** Puts a Markdown heading above a text. An empty text gets no heading, so that its section can be left out. */
function withHeading(title, text) {
    if (!text)
        return "";
    return `### ${title}\n\n${text}`;
}


/***/ }),

/***/ 5516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ol: () => (/* binding */ digestOf),
  hasApprovedNews: () => (/* binding */ hasApprovedNews),
  v4: () => (/* binding */ issueText),
  q6: () => (/* binding */ issueTicket),
  Au: () => (/* binding */ labelledTicket),
  Gg: () => (/* binding */ titleOf)
});

// EXTERNAL MODULE: ./src/contract/text/invisible.ts
var invisible = __webpack_require__(60227);
// EXTERNAL MODULE: ./src/contract/text/text-version.ts
var text_version = __webpack_require__(67476);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/current-name.ts
var current_name = __webpack_require__(35880);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/github/markdown.ts + 1 modules
var github_markdown = __webpack_require__(81973);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/github/issue-history.ts
var issue_history = __webpack_require__(45349);
// EXTERNAL MODULE: ./src/tickets/github/trigger.ts
var trigger = __webpack_require__(62989);
;// CONCATENATED MODULE: ./src/tickets/github/as-labelled.ts
// A label approves an issue as it was when the label was added. But the issue's author can go on editing it until a
// scheduled run reads it. This file recovers the approved text, so that an outsider's later edits never reach the
// agent.



const HOW_TO_APPROVE = "remove the label and add it again";
/** Returns the issue as it was when it was labelled, if somebody without write access has edited it since. */
async function asLabelled(github, issue, comments, rules) {
    const unchanged = { issue, labelledAt: null, editedParts: [], isBodyLost: false };
    // Of the people without write access, only an issue's author can edit the issue or have comments shown to the agent.
    // So if the author is trusted, the issue can be used as it is now.
    if (issue.user.login === people/* ACTIONS_BOT */.aX)
        return unchanged;
    if (await (0,people/* isTrustedUser */.lt)(github, issue.user))
        return unchanged;
    const events = await (0,issue_history/* listIssueEvents */.LB)(github, issue.number);
    const labelledAt = Math.max(await timeOfLabelling(github, issue, events, rules.labels), await timeOfTrigger(github, events, comments, rules.trigger));
    if (Date.parse(issue.updated_at) <= labelledAt)
        return { ...unchanged, labelledAt };
    const title = await titleAsLabelled(github, issue, events, labelledAt);
    const body = await bodyAsLabelled(github, issue, labelledAt);
    const editedParts = [];
    if (title !== issue.title)
        editedParts.push("title");
    if (body !== issue.body)
        editedParts.push("description");
    return { issue: { ...issue, title, body: body ?? "" }, labelledAt, editedParts, isBodyLost: body === null };
}
/** Says whether an author without write access wrote or edited this comment after the issue was labelled. */
function isLateComment({ issue, labelledAt }, comment) {
    if (labelledAt === null)
        return false;
    return comment.user.login === issue.user.login && Date.parse(comment.updated_at) > labelledAt;
}
/**
 * Warns that the agent is not shown the edits and comments that an untrusted author made after the issue was labelled.
 */
function leftOutWarnings({ issue, editedParts }, lateComments) {
    const warnings = [];
    const advice = `To approve the new text, ${HOW_TO_APPROVE}.`;
    if (editedParts.length > 0) {
        warnings.push(`Somebody without write access edited the ${editedParts.join(" and the ")} of ${issue.html_url} after it was labelled. The agent gets the text from before that edit, without any later one. ${advice}`);
    }
    if (lateComments > 0) {
        warnings.push(`${issue.user.login} has no write access, and wrote or edited ${lateComments} of the comments on ${issue.html_url} after it was labelled. The agent is not shown those comments. ${advice}`);
    }
    return warnings;
}
function lostBodyWarning({ issue }) {
    return `Somebody without write access edited ${issue.html_url} after it was labelled, and GitHub no longer has the text that was labelled. Read the issue, then ${HOW_TO_APPROVE}.`;
}
/**
 * Finds the last time that somebody with write access added one of the labels. If only other people added a label, the
 * first time counts, because a bot may add the label again in answer to an outsider's edit.
 */
async function timeOfLabelling(github, issue, events, labels) {
    const labellings = labels.map((label) => labellingsWith(label, events));
    const lastTrusted = await timeOfLastTrusted(github, labellings.flat());
    if (lastTrusted !== null)
        return lastTrusted;
    const firstEvents = labellings.flatMap((eventsOfLabel) => eventsOfLabel.slice(0, 1));
    const firstTimes = firstEvents.map(({ created_at }) => Date.parse(created_at));
    const openedAt = issue.created_at ? Date.parse(issue.created_at) : 0;
    return Math.max(openedAt, ...firstTimes);
}
/** Finds the last time that somebody with write access triggered a run on the issue. Returns 0 if nobody has. */
async function timeOfTrigger(github, events, comments, { label, phrase }) {
    const requests = comments.filter(({ body }) => (0,trigger/* hasTriggerPhrase */.U)(body, phrase));
    const triggers = [
        ...labellingsWith(label, events),
        ...requests.map(({ user, created_at }) => ({ actor: user, created_at })),
    ];
    return (await timeOfLastTrusted(github, triggers)) ?? 0;
}
function labellingsWith(name, events) {
    return events.filter(({ event, label }) => event === "labeled" && label?.name?.toLowerCase() === name.toLowerCase());
}
async function timeOfLastTrusted(github, events) {
    const newestFirst = events.toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
    for (const { actor, created_at } of newestFirst) {
        if (await (0,people/* isTrustedUser */.lt)(github, actor))
            return Date.parse(created_at);
    }
    return null;
}
async function titleAsLabelled(github, issue, events, labelledAt) {
    for (const { rename, actor, created_at } of events) {
        if (!rename || Date.parse(created_at) <= labelledAt)
            continue;
        if (!(await (0,people/* isTrustedUser */.lt)(github, actor)))
            return rename.from;
    }
    return issue.title;
}
/**
 * Returns the issue's description as it was before anybody without write access edited it after it was labelled.
 * Returns null if GitHub no longer has that text.
 */
async function bodyAsLabelled(github, issue, labelledAt) {
    const revisions = await (0,issue_history/* listRevisions */.VW)(github, issue.number);
    const isLate = ({ editedAt }) => Date.parse(editedAt) > labelledAt;
    // GitHub keeps a limited number of revisions, so many edits push the approved text out of the history.
    // The oldest revision that is left may then be text that nobody approved.
    if (revisions.length >= issue_history/* MAX_REVISIONS */.gZ && revisions.slice(1).every(isLate))
        return null;
    // The revision just before the first untrusted edit is used. Every later revision still contains that edit, even one
    // that a maintainer saved by ticking a checkbox.
    for (const [index, revision] of revisions.entries()) {
        if (!isLate(revision))
            continue;
        if (!(await (0,people/* isTrustedUser */.lt)(github, revision.editor)))
            return revisions[index - 1]?.body ?? null;
    }
    return issue.body;
}

// EXTERNAL MODULE: ./src/tickets/github/attachments.ts
var attachments = __webpack_require__(49091);
// EXTERNAL MODULE: ./src/tickets/github/mentions/find.ts
var find = __webpack_require__(10798);
;// CONCATENATED MODULE: ./src/tickets/github/blockers.ts


/**
 * Matches a line that introduces blockers, such as "Depends on #3", and captures the rest of it. A noun such as
 * "Dependencies" must stand alone or before a colon, because "Dependencies were updated in #3" names no blocker.
 */
const BLOCKER_INTRO = /^(?:(?:depends[ -](?:up)?on|blocked[ -](?:by|on))\b|(?:blockers?|blocking issues|dependenc(?:y|ies)|prerequisites?)(?: *(?:[/&]|and) *[a-z]+)?(?: \([^)]*\))?(?= *(?:[:?]|$)))[\s:?]*(.*)/i;
/**
 * Matches the rest of a line from words such as "blocks" or "related to", which introduce issues that are not blockers.
 */
const OTHER_RELATION = /(?:^|[.,;(|–—]\s*|\s-\s+|(?<=\d)\s+)(?:(?:and|but|this|it|also)\s+)*(?:(?:un)?blocks|blocking(?! issues)|enables|(?:required|needed) (?:by|for)|relate[sd]|see|part of|parent|epic|follow-?ups?|closes|fixes|resolves|not blocked|none|nothing|n\/a|no (?:block|depend)\w*)(?=\s*(?:$|[.,:;(#[<–—-]|https?:|GH-|[\w.-]+\/|(?:to|also|by|on|issues?|PRs?)\b)).*/i;
const UNDERLINED_HEADING = /^(\p{L}.*)\n {0,3}(?:(=+)|-+) *$/gmu;
const HORIZONTAL_RULE = /^\s*([-*_])( *\1){2,} *$/;
/** Captures a line's indentation, its heading's `#` signs, its list or table marker, and the rest. */
const LINE_PARTS = /^(\s*)(?:(#{1,6})\s+(?:[\d.]+\s+)?|((?:[-*+]|\d+[.)])\s+(?:\[[ xX]\]\s+)?|\|))?(.*)/s;
const STRUCK_TEXT_OR_EMPHASIS = /(~~?)[^~]+\1|\*+|(?<![\w/-])_+|(?<!_)_+(?![\w/#-])/g;
const LEADING_EMOJI = /^(?:\p{Extended_Pictographic}|\uFE0F|\u200D|:\w+:|\s)+/u;
/** Finds the issues that a text says must be finished first, on or below a line or heading such as "Blocked by". */
function blockersIn(markdown) {
    // Parsing Markdown is slow, and a label may select thousands of issues.
    if (!/depend|block|prerequisite/i.test(markdown))
        return [];
    const lines = parseLines((0,github_markdown.proseOf)((0,github_markdown.visibleText)(markdown)));
    return lines.flatMap((line, index) => {
        const rest = BLOCKER_INTRO.exec(line.text)?.[1];
        if (rest === undefined)
            return [];
        const below = lines.slice(index + 1);
        const following = line.headingLevel > 0 ? linesUnderHeading(line, below) : continuationLines(line, rest, below);
        const texts = withoutOtherRelations(following).map(({ text }) => text);
        return [rest, ...texts].flatMap(referencesIn);
    });
}
function parseLines(prose) {
    const withHashHeadings = prose.replace(UNDERLINED_HEADING, (_, text, equalsSigns) => {
        const hashes = equalsSigns ? "#" : "##";
        return `${hashes} ${text}`;
    });
    const lines = withHashHeadings.split("\n").filter((line) => line.trim());
    return lines.map(parseLine);
}
function parseLine(line) {
    // A horizontal rule ends any section, so it is treated as a top-level heading with no text.
    if (HORIZONTAL_RULE.test(line))
        return { text: "", indent: 0, headingLevel: 1, isItem: false };
    const [, indent = "", hashes = "", itemMarker, rest = ""] = LINE_PARTS.exec(line) ?? [];
    const text = rest.replace(STRUCK_TEXT_OR_EMPHASIS, "").replace(LEADING_EMOJI, "").trim();
    return { text, indent: indent.length, headingLevel: hashes.length, isItem: itemMarker !== undefined };
}
/**
 * Takes the lines under a heading such as "Blocked by", up to the next heading of the same or a higher level. Once
 * those lines have named an issue, an ordinary paragraph also ends them, since it is probably about something else.
 */
function linesUnderHeading(heading, below) {
    let hasNamedIssue = false;
    return takeWhile(below, (line) => {
        if (line.headingLevel > 0)
            return line.headingLevel > heading.headingLevel;
        if (hasNamedIssue && isOrdinaryParagraph(line))
            return false;
        if (referencesIn(line.text).length > 0)
            hasNamedIssue = true;
        return true;
    });
}
function isOrdinaryParagraph(line) {
    return line.indent === 0 && !line.isItem && !startsWithReference(line) && !line.text.endsWith(":");
}
/**
 * Takes the lines that continue a line such as "Blocked by:". Those are its list, and lines that start with an issue.
 */
function continuationLines(intro, restOfIntro, below) {
    const introducesList = restOfIntro === "" || restOfIntro.endsWith(":");
    return takeWhile(below, (line) => {
        if (line.headingLevel > 0)
            return false;
        const isNested = line.indent > intro.indent;
        if (intro.isItem && !isNested)
            return false;
        if (startsWithReference(line))
            return true;
        return introducesList && (line.isItem || isNested);
    });
}
/**
 * A section on dependencies may also have a list under "Blocks:" or "Related:". This removes the lines of such lists.
 */
function withoutOtherRelations(lines) {
    const otherLines = lines.flatMap((line, index) => {
        if (OTHER_RELATION.exec(line.text)?.index !== 0)
            return [];
        const below = lines.slice(index + 1);
        if (line.headingLevel > 0)
            return linesUnderHeading(line, below);
        if (line.text.search(find/* REFERENCE */.g) >= 0)
            return [];
        return continuationLines(line, "", below);
    });
    const excluded = new Set(otherLines);
    return lines.filter((line) => !excluded.has(line));
}
function referencesIn(text) {
    const aboutBlockers = text.replace(OTHER_RELATION, "");
    const references = [];
    for (const [, urlSlug, urlNumber, shortSlug, shortNumber] of aboutBlockers.matchAll(find/* REFERENCE */.g)) {
        const number = urlNumber ?? shortNumber;
        if (number)
            references.push({ slug: urlSlug ?? shortSlug, number: Number(number) });
    }
    return references;
}
function startsWithReference({ text }) {
    return text.replace(/^(?:and |[[<])/, "").search(find/* REFERENCE */.g) === 0;
}
function takeWhile(lines, predicate) {
    const end = lines.findIndex((line) => !predicate(line));
    if (end < 0)
        return [...lines];
    return lines.slice(0, end);
}

// EXTERNAL MODULE: ./src/tickets/github/comment-hashes.ts
var comment_hashes = __webpack_require__(5981);
// EXTERNAL MODULE: ./src/tickets/github/discussion.ts
var discussion = __webpack_require__(58209);
// EXTERNAL MODULE: ./src/tickets/github/long-discussion.ts
var long_discussion = __webpack_require__(50828);
// EXTERNAL MODULE: ./src/tickets/github/reopened.ts
var github_reopened = __webpack_require__(63373);
;// CONCATENATED MODULE: ./src/tickets/github/issue.ts















function titleOf({ title }) {
    return (0,wording/* oneLine */.TN)((0,invisible/* withoutInvisible */.O)((0,wording/* oneLine */.TN)(title)));
}
/** Hashes an issue's title and description, so that a later run can tell whether the issue has been edited. */
function digestOf({ title, body }) {
    return (0,ticket/* shortSha256 */.Y6)(JSON.stringify([title, body]), 16);
}
function issueText({ number, body }) {
    return { body, source: { kind: "issue", number, id: null } };
}
/** Makes a ticket from an issue. Unlike a ticket file, an issue cannot set options such as `scope` or `verify`. */
async function issueTicket(github, issue, trigger) {
    const { comments } = await trustedCommentsOn(github, issue, trigger);
    const { count: reopened } = await (0,github_reopened/* readReopenings */.B)(github, issue, { onlyTrusted: false });
    return ticketOf(github, issue, { comments, reopened }, trigger);
}
/**
 * Makes a ticket from an issue that the option `label` selected. Whatever people without write access wrote after the
 * issue was labelled is left out, because no maintainer has approved it.
 */
async function labelledTicket(github, issue, rules) {
    const { comments, unapprovedBy } = await trustedCommentsOn(github, issue);
    const labelled = await asLabelled(github, issue, comments, rules);
    const approved = comments.filter((comment) => !isLateComment(labelled, comment));
    const reopenings = await (0,github_reopened/* readReopenings */.B)(github, issue, { onlyTrusted: true });
    const read = await ticketOf(github, labelled.issue, { comments: approved, reopened: reopenings.count });
    const ticket = { ...read, isNamed: false };
    if (labelled.isBodyLost) {
        const skip = { code: "not-ready", message: "The issue was edited after it was labelled." };
        return { ...ticket, skip, warnings: [lostBodyWarning(labelled)] };
    }
    const warnings = leftOutWarnings(labelled, comments.length - approved.length);
    if (warnings.length > 0)
        unapprovedBy.push(issue.user.login);
    if (reopenings.unapprovedBy) {
        warnings.push(`${reopenings.unapprovedBy} reopened ${issue.html_url}, but has no write access, so that awaits a maintainer. To have the issue worked on again, comment \`${rules.trigger.phrase}\` on it.`);
    }
    const hasUnapprovedEdit = labelled.editedParts.length > 0 ? true : undefined;
    return { ...ticket, warnings, unapprovedBy, hasUnapprovedEdit };
}
/** Whether somebody who may start work has commented on an issue, or edited an issue of their own, since `earlier`. */
async function hasApprovedNews(github, issue, earlier) {
    const { comments } = await trustedCommentsOn(github, issue);
    const approved = [];
    for (const comment of comments) {
        if (await (0,people/* isTrustedUser */.lt)(github, comment.user))
            approved.push(comment);
    }
    const now = versionOf(github, issue, approved);
    if ((0,text_version/* hasNewComment */.S)(earlier.comments, now.comments))
        return true;
    if (earlier.task === now.task)
        return false;
    return (0,people/* isTrustedUser */.lt)(github, issue.user);
}
async function trustedCommentsOn(github, issue, trigger) {
    if (issue.comments === 0 && !trigger)
        return { comments: [], unapprovedBy: [] };
    const trusted = new discussion/* TrustedComments */.SD(github, issue.user, trigger);
    return trusted.commentsOn({ number: issue.number, isPull: false });
}
async function ticketOf(github, issue, { comments, reopened }, trigger) {
    const { number, html_url: source } = issue;
    const id = (0,ticket/* issueId */.fR)(number);
    const title = titleOf(issue) || id;
    const { shown, ...text } = textOf(issue, title, comments, trigger);
    // A person who triggers a run wants the work done now, so the issue's blockers are ignored.
    let dependsOn = [];
    if (!trigger)
        dependsOn = await openDependencies(github, issue);
    const authorComments = (0,comment_hashes/* authorCommentDigests */.iq)(issue, comments);
    const texts = [...(0,discussion/* triggerText */.GA)(trigger), issueText(issue), ...(0,discussion/* sourceTexts */.w5)("comment", number, shown.toReversed())];
    return {
        ...(0,ticket/* blankTicket */.x2)(id, title, source),
        ...text,
        asked: {
            title,
            text: (0,github_markdown.visibleText)(issue.body),
            feedback: (0,github_markdown.visibleText)(trigger?.said?.body ?? ""),
            comment: (0,discussion/* lastPersonsWords */.gG)(comments),
        },
        status: issue.state,
        dependsOn,
        context: reopened > 0 ? github_reopened/* REOPENED_CONTEXT */.Z : undefined,
        isRequested: Boolean(trigger?.said),
        isLabelled: trigger && !trigger.said ? true : undefined,
        request: trigger?.said ? `${trigger.actor.login} has asked for this work in the last comment above.` : "",
        textVersion: versionOf(github, issue, comments, trigger),
        github: { issue: { number, digest: digestOf(issue), reopened: reopened || undefined, authorComments }, pull: null },
        attachments: (0,attachments/* uniqueAttachments */.Q)((0,attachments/* attachmentsIn */.O)(github, texts)),
    };
}
/** A bot's comment is no news, unless `allowed-bots` lists the bot. Otherwise a stale bot would start paid runs. */
function versionOf(github, issue, comments, trigger) {
    const counted = comments.filter(({ user }) => !(0,people/* isBot */.w2)(user) || (0,people/* isAllowedBot */.KQ)(github, user));
    const said = trigger?.said ? [trigger.said] : [];
    const task = (0,ticket/* shortSha256 */.Y6)(JSON.stringify([titleOf(issue), (0,github_markdown.visibleText)(issue.body)]), 16);
    return { task, comments: (0,comment_hashes/* commentHashes */.e7)([...counted, ...said]) };
}
/** Words the issue and its comments for the brief. `shown` has the comments for which there is room. */
function textOf(issue, title, comments, trigger) {
    const said = trigger?.said ? [{ user: trigger.actor, body: trigger.said.body }] : [];
    const quotations = (0,discussion/* quoteComments */.Jm)([...comments, ...said]);
    const { text, shownCount, long } = (0,long_discussion/* fitDiscussion */.cd)(quotations, { number: issue.number, isPull: false });
    const body = ticketBody(issue, text);
    if (long.length === 0)
        return { body, shown: comments };
    // The hash is of all the comments, so that it does not depend on how many of them the brief has room for.
    const whole = { ...(0,ticket/* blankTicket */.x2)("", title), body: ticketBody(issue, quotations.join("\n\n")) };
    return { body, textHash: (0,ticket/* textHash */._t)(whole), longDiscussions: long, shown: comments.slice(-shownCount) };
}
/**
 * Builds the ticket's body. Do not reword it: Offshoot compares a hash of the body with the one in earlier commits to
 * tell whether the ticket was edited.
 */
function ticketBody(issue, comments) {
    const sections = [(0,github_markdown.visibleText)(issue.body), (0,discussion/* withHeading */.LL)("Comments", comments)];
    return sections.filter(Boolean).join("\n\n");
}
/**
 * Lists the ids of the open issues that block this one: linked blockers, sub-issues, and blockers named in its text.
 */
async function openDependencies(github, issue) {
    const ids = new Set();
    for (const linked of await (0,issues/* linkedIssues */.i4)(github, issue)) {
        if (linked.state === "open")
            ids.add(await idOf(github, (0,issues/* repoOfIssue */.HW)(linked), linked.number));
    }
    for (const { slug, number } of blockersIn(issue.body)) {
        const blocker = await (0,issues/* findIssue */.Ry)(github, number, slug);
        if (blocker?.state === "closed")
            continue;
        // GitHub's answer has the blocker's current repository and number, which differ after a transfer or a rename.
        if (blocker)
            ids.add(await idOf(github, (0,issues/* repoOfIssue */.HW)(blocker), blocker.number));
        else
            ids.add(await idOf(github, slug, number));
    }
    ids.delete((0,ticket/* issueId */.fR)(issue.number));
    return [...ids];
}
async function idOf(github, slug, number) {
    if (slug === undefined)
        return (0,ticket/* issueId */.fR)(number);
    if (await (0,current_name/* isThisRepo */.b$)(github, slug))
        return (0,ticket/* issueId */.fR)(number);
    return `${slug}#${number}`;
}


/***/ }),

/***/ 50828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cd: () => (/* binding */ fitDiscussion),
/* harmony export */   dF: () => (/* binding */ MAX_DISCUSSION_LENGTH),
/* harmony export */   l: () => (/* binding */ newestThatFit)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
// A discussion can be longer than a model's context. The brief then has its newest comments, and a file has them all.

/** This many characters are about 40,000 tokens. */
const MAX_DISCUSSION_LENGTH = 150_000;
/** Joins the quoted comments of a page, which are given oldest first. */
function fitDiscussion(quotations, page) {
    const whole = quotations.join("\n\n");
    // The newest comment may be the request itself, so it is shown however long it is.
    const newestLength = quotations.at(-1)?.length ?? 0;
    const shown = newestThatFit(quotations, Math.max(MAX_DISCUSSION_LENGTH, newestLength));
    if (shown.length === quotations.length)
        return { text: whole, shownCount: shown.length, long: [] };
    const note = `(Left out here: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(quotations.length - shown.length, "older comment")}.)`;
    return { text: [note, ...shown].join("\n\n"), shownCount: shown.length, long: [{ ...page, text: whole }] };
}
/** Returns as many of the last quotations as fit into `maxLength`. None is cut in the middle. */
function newestThatFit(quotations, maxLength) {
    let room = maxLength;
    const lastLeftOut = quotations.findLastIndex(({ length }) => {
        room -= length;
        return room < 0;
    });
    return quotations.slice(lastLeftOut + 1);
}


/***/ }),

/***/ 10798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ REFERENCE),
/* harmony export */   mentionsIn: () => (/* binding */ mentionsIn),
/* harmony export */   w: () => (/* binding */ hostOf)
/* harmony export */ });
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81973);
/* harmony import */ var _github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21323);
/* harmony import */ var _may_mention_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73075);
// Finds the issues and pull requests that GitHub would link to in a text. GitHub's API lists only the mentions of an
// issue, and not those that it makes, so they have to be parsed.



/**
 * Matches a reference to an issue: its URL, `#12`, `owner/name#12` or `GH-12`. Any other URL is matched too, with no
 * captures, so that a `#12` inside it is not taken for an issue.
 */
const REFERENCE = /https?:\/\/[^\s/]+\/([\w-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)|https?:\/\/[^\s)>]+|(?<![\w&/.-])(?:(\w[\w-]*\/\.?[\w-][\w.-]*)(?:#|\/(?:issues|pull)\/)|(?:issue|PR)?#|GH-)(\d+)(?![^\W_])/gi;
/** Matches the rest of a URL that links to one comment or review, and captures its id. */
const COMMENT_ANCHOR = /^[^\s#]{0,200}#(?:issuecomment-|pullrequestreview-|discussion_r|r)(\d+)/;
const MAX_ANCHOR_LENGTH = 250;
const WEB_URL = /^https?:\/\/([^\s/]+)/i;
/** github.com also answers under these names. */
const HOST_ALIAS = /^(?:www|redirect)\./;
/** Matches an HTML element inside which GitHub links nothing, and captures its own URL, if it has one. */
const UNLINKED_ELEMENT = /<(a|code|pre|tt)\b(?: href=["']([^"']*)["'])?[^>]*>[\s\S]*?(?:<\/\1>|$)/gi;
const HTML_TAG = /<\/?[a-z][^<>]*>/gi;
/** GitHub's numbers are 32-bit integers. */
const MAX_NUMBER = 2 ** 31 - 1;
/** Lists a text's mentions in order, with any repeats. */
function mentionsIn(markdown) {
    if (!(0,_may_mention_js__WEBPACK_IMPORTED_MODULE_1__/* .mayMention */ ._)(markdown))
        return [];
    const text = linkableText(markdown);
    const mentions = [];
    for (const match of text.matchAll(REFERENCE)) {
        const [whole, urlSlug, urlNumber, shortSlug, shortNumber] = match;
        const number = Number(urlNumber ?? shortNumber ?? 0);
        if (number === 0 || number > MAX_NUMBER)
            continue;
        const end = match.index + whole.length;
        const commentId = COMMENT_ANCHOR.exec(text.slice(end, end + MAX_ANCHOR_LENGTH))?.[1];
        const comment = commentId ? Number(commentId) : undefined;
        mentions.push({ host: hostOf(whole), slug: urlSlug ?? shortSlug, number, comment });
    }
    return mentions;
}
function hostOf(url) {
    return WEB_URL.exec(url)?.[1]?.toLowerCase().replace(HOST_ALIAS, "");
}
/** Keeps a text's visible words without its code, and puts the URL of each link in place of the link's words. */
function linkableText(markdown) {
    const root = (0,_github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .parseMarkdown */ .Dd)((0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__.visibleText)(markdown));
    const spans = (0,_github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .spansIn */ .$H)(root, ({ type }) => type === "link" || type === "linkReference");
    const text = spans.map(({ node }) => linkablePart(node)).join(" ");
    const withoutElements = text.replace(UNLINKED_ELEMENT, (_element, _name, url = "") => ` ${urlIfOnWeb(url)} `);
    return withoutElements.replace(HTML_TAG, " ");
}
function linkablePart(node) {
    if (node.type === "html")
        return node.value;
    // A "<" in text was escaped by its writer, and opens no element.
    if (node.type === "text")
        return node.value.replaceAll("<", " ");
    if (node.type === "link" || node.type === "definition")
        return urlIfOnWeb(node.url);
    return "";
}
/** A link to `#12` goes to a place on the same page, and not to an issue. */
function urlIfOnWeb(url) {
    return WEB_URL.test(url) ? url : "";
}


/***/ })

};
