// Java ties a file's name to its class, and course sites rename files.
import { posix } from "node:path";
import { bareCode, type SourceFile } from "./sources.ts";

const NAME = String.raw`[\p{L}\d_$]+`;
const PIECES = new RegExp(
  String.raw`[{}]|\bpublic\b|\b(?:class|interface|enum|record)\s+(${NAME})|\bvoid\s+main\b`,
  "gu",
);

interface Outline {
  /** The public class at the top level. */
  readonly publicClass?: string;
  /** The class that has `main`, as the runtime names it. */
  readonly mainClass?: string;
}

function outlineOf(code: string): Outline {
  const open: (string | undefined)[] = [];
  let declared: string | undefined, publicClass: string | undefined, mainClass: string | undefined;
  let isPublic = false;
  for (const [piece, name] of code.matchAll(PIECES)) {
    if (name) {
      declared = name;
      if (isPublic && open.length === 0) publicClass ??= name;
    } else if (piece === "{") {
      open.push(declared);
      declared = undefined;
    } else if (piece === "}") open.pop();
    else if (piece !== "public") mainClass ??= open.filter(Boolean).join("$");
    isPublic = piece === "public";
  }
  return { publicClass, mainClass };
}

/** The file under the name that the compiler insists on. */
export function javaFile(source: SourceFile): SourceFile {
  const { dir, name } = posix.parse(source.name);
  const { publicClass = name } = outlineOf(bareCode(source));
  return { ...source, name: posix.join(dir, `${publicClass}.java`) };
}

export function mainClassOf(entry: SourceFile): string {
  const code = bareCode(entry);
  const within = /\bpackage\s+([^\s;]+)/.exec(code)?.[1];
  const name = outlineOf(code).mainClass || posix.parse(javaFile(entry).name).name;
  return within ? `${within}.${name}` : name;
}
