// Loading the parser takes most of a short command's time, for the parts of Node that it imports.
// The commonest command lines have nothing to parse, so they go without it.

/**
 * The commands that take files and have no flag with a default, each with some of its switches:
 * flags that take no value, and that may be given together.
 */
export const PLAIN_COMMANDS: Readonly<Record<string, readonly string[]>> = {
  "maze validate": ["--json", "--strict", "--classic"],
  "maze solve": ["--json"],
  "maze info": ["--json"],
  "mines validate": ["--json", "--strict"],
  "mines solve": ["--json", "--explain"],
  "stats show": ["--json"],
};

/** A command with its argument and its flags, as the parser would give them. */
export interface PlainCall {
  readonly path: string;
  readonly files: string[];
  readonly flags: Readonly<Record<string, true>>;
}

/** The call that some arguments make, if they are such a command, files, and any of its switches. */
export function plainCall([group, name, ...rest]: readonly string[]): PlainCall | null {
  const path = `${group} ${name}`;
  const switches = PLAIN_COMMANDS[path];
  const { files, given = [] } = Object.groupBy(rest, (arg) => /^-./s.test(arg) ? "given" : "files");
  if (!switches || !files || !given.every((flag) => switches.includes(flag))) return null;
  return { path, files, flags: Object.fromEntries(given.map((flag) => [flag.slice(2), true])) };
}
