// The typeface and the rasteriser. They are parts of packages that `import` cannot load, so this is
// the one file in `formats/` that reads anything.
import { readFileSync } from "node:fs";
// Deno finds a package's files only once something of it has been imported.
import "npm:@expo-google-fonts/nunito@0.4.2/metadata.json" with { type: "json" };

function packageFile(specifier: string): Uint8Array {
  return readFileSync(new URL(import.meta.resolve(specifier)));
}

const face = (weight: string): Uint8Array =>
  packageFile(`npm:@expo-google-fonts/nunito@0.4.2/${weight}/Nunito_${weight}.ttf`);

export const FONT = { regular: face("400Regular"), bold: face("700Bold") } as const;

export const rasteriser = (): Uint8Array =>
  packageFile("npm:@resvg/resvg-wasm@2.6.2/index_bg.wasm");
