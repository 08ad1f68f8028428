/** Waits for a promise, but no longer than some time. */
export async function within(milliseconds: number, promise: Promise<unknown>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await Promise.race([promise, new Promise((ring) => timer = setTimeout(ring, milliseconds))]);
  clearTimeout(timer);
}
