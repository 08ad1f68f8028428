// Loading the parser takes most of a short command's time, for the parts of Node that it imports.
// The commonest command lines have nothing to parse, so they go without it.

/** The commands that take files and `--json`, and have no flag with a default. */
export const PLAIN_COMMANDS: readonly string[] = [
  "maze validate",
  "maze solve",
  "maze info",
  "mines validate",
  "mines solve",
  "stats show",
];

/** A command with its argument and its flags, as the parser would give them. */
export interface PlainCall {
  readonly path: string;
  readonly files: string[];
  readonly flags: { readonly json?: true };
}

/** The call that some arguments make, if they are such a command, files, and at most `--json`. */
export function plainCall(args: readonly string[]): PlainCall | null {
  const path = PLAIN_COMMANDS.find((path) =>
    path.split(" ").every((word, at) => args[at] === word)
  );
  const rest = args.slice(2);
  const files = rest.filter((arg) => arg !== "--json");
  if (!path || files.length === 0 || files.some((file) => /^-./s.test(file))) return null;
  return { path, files, flags: files.length < rest.length ? { json: true } : {} };
}
