// Finds the pitches at which a profile repeats, from its spectrum.

/** The fast Fourier transform, in place. The length is a power of two. */
function transform(real: Float64Array, imaginary: Float64Array): void {
  const { length } = real;
  for (let half = length >> 1; half >= 1; half >>= 1) {
    for (let offset = 0; offset < half; offset++) {
      const cos = Math.cos(Math.PI * offset / half);
      const sin = -Math.sin(Math.PI * offset / half);
      for (let a = offset, b = a + half; a < length; a += 2 * half, b += 2 * half) {
        const x = real[a] - real[b];
        const y = imaginary[a] - imaginary[b];
        real[a] += real[b];
        imaginary[a] += imaginary[b];
        real[b] = x * cos - y * sin;
        imaginary[b] = x * sin + y * cos;
      }
    }
  }
  for (let at = 1, mirror = 0; at < length; at++) {
    let bit = length >> 1;
    for (; mirror & bit; bit >>= 1) mirror ^= bit;
    mirror ^= bit;
    if (at >= mirror) continue;
    [real[at], real[mirror]] = [real[mirror], real[at]];
    [imaginary[at], imaginary[mirror]] = [imaginary[mirror], imaginary[at]];
  }
}

/** Zeros pad a profile to this many times its length, so that a pitch is measured finely. */
const PADDING = 3;
const LEAST_PITCH = 2.8;
/** A peak of the spectrum counts if it has this share of the power of the highest. */
const LEAST_POWER = 0.2;
const [NEAR, MOST_PEAKS] = [0.25, 24];

/** The pitches, up to a limit, at which two profiles of one length repeat; the coarsest first. */
export function pitchesOf(first: Float64Array, second: Float64Array, most: number): number[] {
  const size = 2 ** Math.ceil(Math.log2(PADDING * first.length));
  const [real, imaginary] = [new Float64Array(size), new Float64Array(size)];
  real.set(first);
  imaginary.set(second);
  transform(real, imaginary);
  // The two real profiles went in as one complex one. Their powers add up to this.
  const power = (at: number): number =>
    real[at] ** 2 + imaginary[at] ** 2 + real[size - at] ** 2 + imaginary[size - at] ** 2;
  const peaks: { pitch: number; power: number }[] = [];
  for (let at = Math.max(2, Math.floor(size / most)); at <= size / LEAST_PITCH; at++) {
    const [before, here, after] = [power(at - 1), power(at), power(at + 1)];
    if (here <= before || here < after) continue;
    const shift = (after - before) / (2 * (2 * here - before - after));
    peaks.push({ pitch: size / (at + shift), power: here });
  }
  const highest = peaks.reduce((best, peak) => Math.max(best, peak.power), 0);
  const high = peaks.filter(({ power }) => power >= LEAST_POWER * highest);
  // A short profile has ripples beside each true peak.
  const isRipple = (peak: typeof high[number]): boolean =>
    high.some(({ pitch, power }) =>
      power > 1.5 * peak.power && Math.abs(Math.log(pitch / peak.pitch)) < NEAR
    );
  return high.slice(0, MOST_PEAKS).filter((peak) => !isRipple(peak)).map(({ pitch }) => pitch);
}
