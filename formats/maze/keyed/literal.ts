// What Python prints and JavaScript declares is nearly JSON, and is often saved under that name.

/** A list of texts is left to the format grid, which knows rows in quotation marks. */
const ASSIGNMENT = /^(\s*(?:(?:\/\/|#).*\n\s*){0,20})([\w .]{1,60}=)?(?=\s*[[{(])(?!\s*\[\s*["'])/;
const TOKEN =
  /"(?:[^"\\\n]|\\.)*"?|'[^'"\n]*'?|(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)|\(\d+, *\d+\) *:|\w+(?: *:)?|[();]/g;
const LAST_COMMA = /"(?:[^"\\\n]|\\.)*"?|,(?=\s*[\]}])/g;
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
  const lead = ASSIGNMENT.exec(text.slice(0, 1000))?.[0];
  if (lead === undefined) return null;
  return blanked(lead) + text.slice(lead.length).replace(TOKEN, respelled)
    .replace(LAST_COMMA, (token) => token === "," ? " " : token);
}
