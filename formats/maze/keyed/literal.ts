// What Python prints and JavaScript declares is nearly JSON, and is often saved under that name.

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "g");
}

/** Comments, and then `const maze =` or the like, up to a bracket. */
const LEAD = /^\s*((\/\/|#).*\n\s*){0,20}([\w .]{1,60}=\s*)?(?=[[{(])/;
/** The format grid knows rows in quotation marks. */
const LIST_OF_TEXTS = /^\[\s*["']/;
const JSON_TEXT = /"(?:[^"\\\n]|\\.)*"?/;
const TOKEN = anyOf(
  JSON_TEXT,
  /'[^'"\n]*'?/, // a text in single quotation marks
  /(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)/, // a comment
  /\(\d+, *\d+\) *:/, // a pair that is a key
  /\w+(?: *:)?/, // a word, which may be a key
  /[();]/,
);
const LAST_COMMA = anyOf(JSON_TEXT, /,(?=\s*[\]}])/);
const SPELLINGS = new Map([
  ["(", "["],
  [")", "]"],
  [";", " "],
  ["True", "true"],
  ["False", "false"],
  ["None", "null"],
]);

function blanked(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

function respelled(token: string): string {
  if (token.startsWith('"')) return token;
  if (token.startsWith("'")) return token.replaceAll("'", '"');
  if (/^[/#]/.test(token)) return blanked(token);
  if (token.endsWith(":")) return `"${token.replace(/[():]/g, "").trim()}":`;
  return SPELLINGS.get(token) ?? token;
}

/** A literal spelled as JSON, with every value on the line where it was; null if it is none. */
export function literalAsJson(text: string): string | null {
  const lead = LEAD.exec(text.slice(0, 1000))?.[0];
  if (lead === undefined || LIST_OF_TEXTS.test(text.slice(lead.length))) return null;
  return blanked(lead) + text.slice(lead.length).replace(TOKEN, respelled)
    .replace(LAST_COMMA, (token) => token === "," ? " " : token);
}
