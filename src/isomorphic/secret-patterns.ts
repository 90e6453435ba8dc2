// Patterns for a field's label or a prompt's message. The term must name the requested value: "Token", not "Token
// limit".

/** Follows a term in a label that asks for something about it, as in "Password hint". */
const METADATA_SUFFIX_SOURCE =
  "name|label|title|description|hint|type|length|count|limit|policy|rules?|strength|url|link|endpoint|status|message|expiry|expiration|lifetime|timeout|age|attempts|prefix|provider|issuer|method|manager|question|template|format|reset (url|link|email|subject|message)";
/** Follows a term without changing its meaning, as in "Token for GitHub" or "email-input". */
const NEUTRAL_SUFFIX_SOURCE =
  "for|from|to|of|on|in|at|or|and|that|you|we|is|was|with|sent|shown|here|below|again|please|required|optional|confirm|confirmation|repeat|value|input|field|text|box|digit|number|num|no";

/** Regular expression source for terms that have one meaning. */
function buildSpecificTerm(terms: string): string {
  return String.raw`\b(?:${terms})(?=\d*\b)(?! (?:${METADATA_SUFFIX_SOURCE})\b)`;
}

/** Regular expression source for terms that also qualify other nouns, as in "Secret Santa" or "Email subject". */
function buildGenericTerm(terms: string, suffixes: string): string {
  return String.raw`\b(?:${terms})(?=\d*\b)(?! +(?!(?:${NEUTRAL_SUFFIX_SOURCE}|${suffixes})\b)[a-z])`;
}

const PASSWORD_SOURCE = buildSpecificTerm("pass(?:word|wd|code|phrase)|pwd");
const CREDENTIAL_SOURCE = [
  buildSpecificTerm(
    "t?otp|2fa|mfa|cv[cv]2?|csc|iban|ssn|api ?key|(?:credit )?(?<!(?:loyalty|library|membership) )card ?(?:number|num|no)|cc ?(?:number|num)|(?:security|verification|one time|auth(?:entication)?) ?code",
  ),
  String.raw`(?<!\b(?:page|next|continuation|pagination|design|colou?r|max|per|map|gpio) )` +
    buildGenericTerm("pin|secret|token", "code|key|access|secret|token|answer|phrase"),
].join("|");

export const PASSWORD_WORDS = new RegExp(PASSWORD_SOURCE, "i");
export const CREDENTIAL_WORDS = new RegExp(CREDENTIAL_SOURCE, "i");
export const SECRET_WORDS = new RegExp(`${PASSWORD_SOURCE}|${CREDENTIAL_SOURCE}`, "i");
export const PERSONAL_WORDS = new RegExp(
  buildGenericTerm("e ?mail|(?:tele)?phone|tel|mobile", "address|addr|id|phone|home|work"),
  "i",
);
