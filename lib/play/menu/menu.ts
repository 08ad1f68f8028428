import { TaulerError } from "../../../formats/error.ts";
import type { Area } from "../../terminal/display.ts";
import { directionOfKey, type Key, LEFT, RIGHT } from "../../terminal/keys.ts";
import { type KeyHelp, keyLines, paragraph, screenOf, titleBar } from "../../terminal/layout.ts";
import { visible } from "../../terminal/style.ts";
import {
  closingEntries,
  levelEntries,
  type Lobby,
  otherGameEntries,
  resumeEntries,
} from "./entries.ts";
import { type Entry, listLines, steered } from "./list.ts";

const MOST_LEVEL_KEYS = 9;
/** On a narrower screen, the tagline would crowd out the name. */
const TAGLINE_COLUMNS = 50;

/** The first screen of `tauler play`. */
export class Menu {
  #groups: readonly (readonly Entry[])[] = [];
  #chosen = 0;
  /** Why the last entry would not open. */
  #trouble: string | null = null;

  constructor(private readonly lobby: Lobby) {}

  async run(): Promise<void> {
    await this.#refresh();
    const [levels, [resume]] = this.#groups;
    if (!resume.isDimmed) this.#chosen = levels.length;
    while (await this.#choose()) {
      if (await this.#open() === "exit") return;
      await this.#refresh();
    }
  }

  get #entries(): Entry[] {
    return this.#groups.flat();
  }

  async #refresh(): Promise<void> {
    const { lobby } = this;
    const levels = await levelEntries(lobby);
    const others = await otherGameEntries(lobby);
    this.#groups = [levels, resumeEntries(lobby), others, closingEntries(lobby)];
    this.#chosen = Math.min(this.#chosen, this.#entries.length - 1);
  }

  /** Lets the player move about, and says whether they chose an entry or left. */
  async #choose(): Promise<boolean> {
    const { console } = this.lobby.session;
    console.show((area) => this.#paint(area));
    for (;;) {
      const key = await console.nextKey();
      this.#trouble = null;
      if (key === "q" || key === "escape") return false;
      if (key === "enter" || key === " ") return true;
      if (/^[1-9]$/.test(key) && Number(key) <= this.#groups[0].length) {
        this.#chosen = Number(key) - 1;
        return true;
      }
      this.#steer(key);
    }
  }

  #steer(key: Key): void {
    const entries = this.#entries;
    const direction = directionOfKey(key);
    if (direction === LEFT || direction === RIGHT) {
      entries[this.#chosen].adjust?.(direction === LEFT ? -1 : 1);
    } else this.#chosen = steered(this.#chosen, key, entries.length);
  }

  /** A bad level or save is no reason to close the menu; a failure of the system is. */
  async #open(): Promise<"exit" | void> {
    try {
      return await this.#entries[this.#chosen].open();
    } catch (error) {
      if (!(error instanceof TaulerError) || error.fault === "system") throw error;
      this.#trouble = error.message;
    }
  }

  #paint(area: Area): string[] {
    const { text, console: { look } } = this.lobby.session;
    const { columns } = area;
    const levelKeys = Math.min(this.#groups[0].length, MOST_LEVEL_KEYS);
    const { adjusts } = this.#entries[this.#chosen];
    const extra: KeyHelp = adjusts
      ? ["←→", adjusts]
      : [levelKeys > 1 ? `1-${levelKeys}` : "1", text.keys.level];
    const { choose, open, quit } = text.keys;
    const footer = this.#trouble
      ? paragraph(visible(this.#trouble), columns).map((line) => look.paint("red", line))
      : keyLines([["↑↓", choose], ["Enter", open], extra, ["Q", quit]], columns, look);
    const listing = { groups: this.#groups, chosen: this.#chosen };
    return screenOf({
      header: [titleBar("tauler", columns < TAGLINE_COLUMNS ? "" : text.tagline, columns, look)],
      body: listLines(listing, { columns, rows: area.rows - 1 - footer.length }, look),
      footer,
    }, area);
  }
}
