// The module is shipped as LZMA, which takes a quarter less than gzip alone. No platform reads that,
// or any other format without waiting, so this does. It trusts its input: only the build makes it.

const HEADER = 13;
/** The bits of the byte before that choose a literal's model, and of the position that choose others. */
const [CONTEXT_BITS, POSITION_BITS] = [3, 2];

/** The chances that bits are 0, out of 2048. */
const model = (size: number): Uint16Array => new Uint16Array(size).fill(1024);

class RangeDecoder {
  #range = -1;
  #code = 0;
  #next = HEADER;
  readonly #input: Uint8Array;

  constructor(input: Uint8Array) {
    this.#input = input;
    for (let count = 0; count < 5; count++) this.#code = (this.#code << 8) | input[this.#next++];
  }

  /** Is the code at or above `bound`? The range narrows to that side, and then takes in a byte if need be. */
  #split(bound: number, above: number): number {
    const bit = this.#code >>> 0 >= bound >>> 0 ? 1 : 0;
    this.#range = bit ? above : bound;
    this.#code = (this.#code - (bit ? bound : 0)) | 0;
    if (this.#range >>> 24 === 0) {
      this.#range <<= 8;
      this.#code = (this.#code << 8) | this.#input[this.#next++];
    }
    return bit;
  }

  bit(chances: Uint16Array, index: number): number {
    const chance = chances[index];
    const bound = Math.imul(this.#range >>> 11, chance);
    const bit = this.#split(bound, (this.#range - bound) | 0);
    chances[index] += bit ? -(chance >> 5) : (2048 - chance) >> 5;
    return bit;
  }

  /** A number whose bits are as often 0 as 1. */
  even(bits: number): number {
    let value = 0;
    while (bits-- > 0) value = 2 * value + this.#split(this.#range >>> 1, this.#range >>> 1);
    return value;
  }

  /** A number from its highest bit on, each bit modelled by those before it. */
  tree(chances: Uint16Array, start: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + this.bit(chances, start + node);
    return node - (1 << bits);
  }

  /** The same, from its lowest bit on. */
  reversed(chances: Uint16Array, start: number, bits: number): number {
    let [value, path] = [0, this.tree(chances, start, bits)];
    for (; bits > 0; bits--, path >>= 1) value = 2 * value + (path & 1);
    return value;
  }

  /** The length of a match, less 2. */
  length(chances: Uint16Array, position: number): number {
    if (!this.bit(chances, 0)) return this.tree(chances, 8 + 16 * position, 3);
    if (!this.bit(chances, 1)) return 8 + this.tree(chances, 16 + 16 * position, 3);
    return 16 + this.tree(chances, 256, 8);
  }

  /** After a match, the byte that would have prolonged it is a hint, for as long as it holds. */
  literal(chances: Uint16Array, start: number, hint: number): number {
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const holds = hint >= 0 && (hint | 256) >> (shift + 1) === node;
      node =
        2 * node + this.bit(chances, start + node + (holds ? 256 << ((hint >> shift) & 1) : 0));
    }
    return node & 255;
  }
}

export function unpack(input: Uint8Array): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(new DataView(input.buffer, input.byteOffset).getUint32(5, true));
  const decoder = new RangeDecoder(input);
  const [isMatch, isRepeat, isOlder, isLong, isThird, isFourth] = Array(6).fill(48).map(model);
  const [lengths, repeatLengths, slots, middleBits, lowBits] = Array(5).fill(512).map(model);
  const literals = model(768 << CONTEXT_BITS);
  // The latest four, less 1.
  const distances = [0, 0, 0, 0];
  // Under 7 after a literal. It sums up what the last few pieces were.
  let state = 0;

  for (let at = 0; at < output.length; ) {
    const position = at & ((1 << POSITION_BITS) - 1);
    const context = (state << POSITION_BITS) + position;
    if (!decoder.bit(isMatch, context)) {
      const start = 768 * ((at ? output[at - 1] : 0) >> (8 - CONTEXT_BITS));
      output[at] = decoder.literal(literals, start, state < 7 ? -1 : output[at - distances[0] - 1]);
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      at++;
      continue;
    }
    let length = 1;
    if (!decoder.bit(isRepeat, state)) {
      length = 2 + decoder.length(lengths, position);
      const slot = decoder.tree(slots, 64 * Math.min(length - 2, 3), 6);
      const bits = (slot >> 1) - 1;
      let distance = slot < 4 ? slot : (2 + (slot & 1)) << bits;
      if (slot >= 14) distance += 16 * decoder.even(bits - 4) + decoder.reversed(lowBits, 0, 4);
      else if (slot >= 4) distance += decoder.reversed(middleBits, distance - slot, bits);
      distances.copyWithin(1, 0)[0] = distance;
      state = state < 7 ? 7 : 10;
    } else {
      const age =
        decoder.bit(isOlder, state) &&
        1 + (decoder.bit(isThird, state) && 1 + decoder.bit(isFourth, state));
      const distance = distances[age];
      distances.copyWithin(1, 0, age)[0] = distance;
      if (age > 0 || decoder.bit(isLong, context))
        length = 2 + decoder.length(repeatLengths, position);
      state = state >= 7 ? 11 : length === 1 ? 9 : 8;
    }
    for (const end = at + length; at < end; at++) output[at] = output[at - distances[0] - 1];
  }
  return output;
}
