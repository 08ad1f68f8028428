// The table loads these by name, which needs permission to read unless they are loaded already. The
// library's entry points import this file so that a script needs none. The command line does not.
import "./book/book.ts";
import "./json.ts";
import "./keyed/sheets.ts";
import "./laberintos.ts";
import "./movingai.ts";
import "./picture/closer/closer_look.ts";
import "./picture/find_maze.ts";
import "./picture/overlay.ts";
import "./picture/raster.ts";
import "./png/encode.ts";
import "./png/png.ts";
import "./svg/svg.ts";
import "./symbols/grid.ts";
import "./symbols/matrix.ts";
import "./thin/cells.ts";
import "./thin/hex.ts";
import "./thin/maz.ts";
import "./thin/micromouse.ts";
import "./thin/num.ts";
import "./thin/pyamaze.ts";
