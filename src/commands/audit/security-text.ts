// Recognises text about security by its words. A finding that is wrongly withheld can be filed later, while one that
// is wrongly published cannot be taken back. So these lists of patterns lean towards a match.
// They leave out words that ordinary code is full of, such as "token" and "secret".

const TOPICS = [
  "(?:in|cyber|app|info)?secur(?:e|ely|ity|ing)",
  "vuln(?:s|erab\\w+)?",
  "exploit\\w*",
  "attack(?:s|ers?)?",
  "adversar(?:y|ies)",
  "hackers?",
  "malicious\\w*",
  "malware",
  "backdoors?",
  "pen(?:etration)? ?test\\w*",
  "threat model\\w*",
  "red team\\w*",
  "(?:owasp|appsec|infosec|sast|cves?|cwes?|cvss|ghsa|semgrep|codeql)\\d*",
];

const FLAWS = [
  "xss|csrf|xsrf|ssrf|ssti|sqli|xxe|rce|idor|redos|ddos|toctou|mitm",
  "(?<!(?:dependency|constructor|setter|field|fault) )injections?",
  "cross site",
  "request (?:forgery|smuggling)",
  "(?:path|directory) traversal|zip slip|mass assignment",
  "(?:remote|arbitrary) (?:code|commands?|files?)",
  "privilege escalation|escalat\\w+ (?:\\w+ )?privileges?",
  "(?:auth\\w*|login|permission|sandbox) (?:check )?(?:bypass\\w*|escapes?)",
  "(?:bypass\\w*|missing|broken|lacks?|skips?) (?:the |an? |any )?(?:auth|authentication|authori[sz]ation|access control|permission checks?)",
  "unauthenticated|unauthori[sz]ed|untrusted|unsaniti[sz]ed",
  "(?:buffer|heap) (?:overflow|overrun|overread)s?|use after free|double free",
  "denial of service|open redirects?|prototype pollution|clickjacking|session (?:fixation|hijacking)|account takeover",
  "unsafe deseriali[sz]ation|weak (?:crypto\\w*|ciphers?|hash\\w*)",
  "(?:hard ?coded|leak\\w*|exposed|committed|plain ?text) (?:\\w+ )?(?:secrets?|credentials?|passwords?|tokens?|(?:api|private|access) keys?)",
  "(?:secrets?|credentials?|passwords?|(?:api|private|access) keys?) (?:\\w+ ){0,2}(?:hard ?coded|leak\\w*|exposed|committed|logged|plain ?text)",
];

// Security flaws are usually about these subjects. Ordinary findings mention them too, so they count only in an audit's
// name, prompt or description, and in a finding whose agent did not say whether it concerns security.
const SENSITIVE_SUBJECTS = [
  "auth[nz]?|authenticat\\w+|authori[sz]\\w+|access control|permissions?|privileg\\w+|(?:admin|ownership|role) checks?",
  "(?:any|another|other) (?:user|tenant|customer)s?",
  "secrets|credentials?|passwords?|(?:api|private|access) keys?|pii|(?:personal|sensitive) (?:data|information)",
  "crypto\\w*|encrypt\\w*|ciphers?|md5|sha ?1|jwts?|tls|ssl|cors|csp|constant time",
  "saniti[sz]\\w+|unescaped|eval|(?:user|request) (?:input|body|supplied|controlled)|req\\.(?:query|body|params)",
  "harden\\w*|abus\\w+|tamper\\w*|spoof\\w*|forged|impersonat\\w+|brute force|break in",
];

// These words mean "security" or "vulnerability". They also match inside a word, as some languages use no spaces.
const OTHER_LANGUAGES =
  /sicherheit|schwachstelle|sécurité|vulnérab|seguridad|segurança|sicurezza|безопасност|уязвим|漏洞|安全|脆弱性|セキュリティ|보안|취약점/iu;

const ENGLISH = new RegExp(`\\b(?:${[...TOPICS, ...FLAWS].join("|")})\\b`, "i");

const SENSITIVE = new RegExp(`\\b(?:${SENSITIVE_SUBJECTS.join("|")})\\b`, "i");

// A file name such as SECURITY.md is ignored, because a broken link to that file is not a security flaw.
const DOCUMENT_NAME = /\bsecurity\.(?:md|rst|txt|adoc)\b/gi;

const WORD_SEPARATORS = /[\s_-]+/g;

/** Returns the first words in a text which suggest that it is about security, or null if there are none. */
export function securityTermIn(text: string): string | null {
  const words = text.replace(DOCUMENT_NAME, "").replace(WORD_SEPARATORS, " ");

  // The text is searched both whole and split at capitals, because `ReDoS` is one word and `securityReview` is two.
  const camelCaseSplit = words.replace(/([a-z])([A-Z])/g, "$1 $2");
  const match = ENGLISH.exec(words) ?? ENGLISH.exec(camelCaseSplit) ?? OTHER_LANGUAGES.exec(words);
  return match?.[0] ?? null;
}

/** Returns the first security term in a text, or else the first sensitive subject, such as passwords or permissions. */
export function sensitiveTermIn(text: string): string | null {
  const securityTerm = securityTermIn(text);
  if (securityTerm !== null) return securityTerm;

  const words = text.replace(WORD_SEPARATORS, " ");
  return SENSITIVE.exec(words)?.[0] ?? null;
}

/** Whether a finding may be about security, judging by the agent's `security` field and by the finding's words. */
export function concernsSecurity(finding: { title: string; detail: string; security?: boolean }): boolean {
  if (finding.security) return true;

  const text = `${finding.title}. ${finding.detail}`;
  // A clear security term in the finding overrules the agent's `security: false`.
  if (finding.security === false) return securityTermIn(text) !== null;

  // If the agent left `security` out, a sensitive subject such as passwords is enough.
  return sensitiveTermIn(text) !== null;
}
