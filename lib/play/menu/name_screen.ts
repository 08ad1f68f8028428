import { centred, keyLines, screenOf, titleBar } from "../../terminal/layout.ts";
import { visible } from "../../terminal/style.ts";
import { remember } from "../settings.ts";
import type { Session } from "../session.ts";

const LONGEST_NAME = 32;

/** Asks for the player's name, and remembers it. An empty answer keeps the old one. */
export async function askName(session: Session): Promise<void> {
  const { console, text } = session;
  const { look } = console;
  const typed: string[] = [];
  console.show((area) => {
    const { columns } = area;
    const field = look.paint("bold", `${visible(typed.join(""))}_`);
    return screenOf({
      header: [titleBar(text.menu.player, visible(session.player), columns, look)],
      body: [centred(`${text.menu.askName} ${field}`, columns)],
      footer: keyLines([["Enter", text.keys.accept], ["Esc", text.keys.cancel]], columns, look),
    }, area);
  });
  for (let key = await console.typedKey(); key !== "enter"; key = await console.typedKey()) {
    if (key === "escape") return;
    if (key === "backspace") typed.pop();
    else if ([...key].length === 1 && typed.length < LONGEST_NAME) typed.push(key);
  }
  const name = typed.join("").trim();
  if (name === "") return;
  await remember({ player: name });
  session.chosenPlayer = name;
}
