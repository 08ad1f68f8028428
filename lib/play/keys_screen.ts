import type { WalkGame } from "../game/game.ts";
import type { Messages } from "../game/messages/en.ts";
import type { Console } from "../terminal/console.ts";
import type { Key } from "../terminal/keys.ts";
import { centredBlock, type KeyHelp, keyLines, screenOf, titleBar } from "../terminal/layout.ts";
import { displayWidth, pad, wrap } from "../terminal/width.ts";

export function asksForKeys(key: Key): boolean {
  return key === "tab" || key === "f1";
}

export function gameKeys({ hasFlags }: WalkGame, { allKeys, spaceKey }: Messages): KeyHelp[] {
  const flag: KeyHelp[] = hasFlags ? [["F + ←↑↓→", allKeys.flag]] : [];
  return [
    ["←↑↓→ WASD hjkl", allKeys.move],
    [`${allKeys.shiftKey} + ←↑↓→`, hasFlags ? allKeys.runSafely : allKeys.run],
    [spaceKey, allKeys.runOn],
    ...flag,
    ["M", allKeys.map],
    ["G", allKeys.ghost],
    ["?", allKeys.hint],
    ["R", allKeys.restart],
    ["P", allKeys.save],
    ["Q", allKeys.quit],
    ["Tab F1", allKeys.list],
    ["Ctrl-Z", allKeys.suspend],
    ["Ctrl-C", allKeys.interrupt],
  ];
}

/** Lists some keys until any key is pressed. On a low screen, Tab turns the pages. */
export async function showKeys(
  keys: readonly KeyHelp[],
  { console, text }: { readonly console: Console; readonly text: Messages },
): Promise<void> {
  const { look } = console;
  const indent = Math.max(...keys.map(([key]) => displayWidth(key))) + 3;
  let page = 0;
  let pages = 1;
  console.show((area) => {
    const { columns } = area;
    const lines = keys.flatMap(([key, action]) =>
      wrap(action, columns - indent).map((line, at) =>
        look.paint(["bold", "cyan"], pad(at ? "" : key, indent)) + line
      )
    );
    const rows = Math.max(1, area.rows - 2);
    pages = Math.ceil(lines.length / rows);
    page %= pages;
    const turn = pages > 1 ? `Tab ${page + 1}/${pages}` : "";
    return screenOf({
      header: [titleBar(text.allKeys.title, turn, columns, look)],
      body: centredBlock(lines, columns).slice(page * rows, (page + 1) * rows),
      footer: keyLines([["Esc", text.keys.back]], columns, look),
    }, area);
  });
  while (asksForKeys(await console.nextKey()) && ++page < pages);
}
