// A bare `JSON.parse` of each line of a file. It prints their number.
using file = Deno.openSync(Deno.args[0]);
const buffer = new Uint8Array(1 << 16);
const decoder = new TextDecoder();
let [count, unended] = [0, ""];
for (let length; (length = file.readSync(buffer)) !== null;) {
  const lines = (unended + decoder.decode(buffer.subarray(0, length), { stream: true })).split(
    "\n",
  );
  unended = lines.pop()!;
  for (const line of lines) if (JSON.parse(line)) count++;
}
console.log(count);
