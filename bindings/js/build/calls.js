// Writes a typed function for each call in seabattle.h. It moves the arguments into the module's
// memory and the result out again, by the helpers of `src/memory.ts`.
//
// A number is a `number`, a 64-bit one or a set of cells a `bigint`, and a small struct an array of
// its 32-bit fields. An object is a `Stored` going in, and `Bytes` coming out.

const OBJECTS =
  "rules fleet ocean_grid target_grid transcript view game odds bot habits notation commitment".split(
    " ",
  );
const OTHER_GROUPS =
  "bitboard coord direction dispute_kind dispute ending error level outcome placement player preview shot".split(
    " ",
  );
/** The calls whose first pointer is a result, and not an object to change. */
const MAKERS = ["notation_cruiser"];

/** @typedef {{ type: string, name: string, isPointer: boolean, isConst: boolean }} Parameter */
/** @typedef {Map<string, number>} Sizes */

/** @param {string} name */
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** @param {string} source @returns {Sizes} The bytes of each struct. No struct has padding. */
function sizesIn(source) {
  const sizes = new Map(Object.entries({ char: 1, uint8_t: 1, uint64_t: 8, double: 8 }));
  /** @param {string} count */
  const number = (count) => Number(source.match(`#define ${count} (\\d+)`)?.[1] ?? count);
  for (const [, name, body] of source.matchAll(/typedef struct (\w+) \{(.*?)\}/gs)) {
    let size = 0;
    for (const [, type, counts] of body.matchAll(/(\w+) \w+(.*);/g)) {
      const lengths = (counts.match(/\w+/g) ?? []).map(number);
      size += lengths.reduce((bytes, length) => bytes * length, sizes.get(type) ?? 4);
    }
    sizes.set(name, size);
  }
  return sizes;
}

/** @param {string} text @returns {Parameter} */
function parameterOf(text) {
  const [type, name] = text.replace("const", "").match(/\w+/g) ?? [];
  return {
    type: `${type}`,
    name: camel(`${name}`),
    isPointer: text.includes("*"),
    isConst: text.includes("const"),
  };
}

/** The type of a result, and the code that reads it at `at`. @param {string} type @param {Sizes} sizes */
function reader(type, sizes, at = "m.OUT") {
  const size = sizes.get(type);
  if (OBJECTS.includes(type))
    return [`m.Bytes<"${type}">`, `m.readObject(${at}, ${type.toUpperCase()})`];
  if (type === "bool") return ["boolean", `m.readInt(${at}) !== 0`];
  if (type === "uint64_t") return ["bigint", `m.readBig(${at})`];
  if (type === "bitboard") return ["bigint", `m.readBits(${at})`];
  if (type === "double") return ["number", `m.readDoubles(${at}, 1)[0]`];
  if (type === "scores") return ["number[]", `m.readDoubles(${at}, ${Number(size) / 8})`];
  return size ? ["number[]", `m.readInts(${at}, ${size / 4})`] : ["number", `m.readInt(${at})`];
}

/** The type of an argument, and the code that passes it as the call's `place`-th. @param {Parameter} parameter @param {number} place @param {Sizes} sizes */
function writer({ type, name }, place, sizes) {
  if (type === "fleet_or_null")
    return ['m.Stored<"fleet"> | null', `${name} === null ? 0 : m.hold(${name}, FLEET)`];
  if (OBJECTS.includes(type)) {
    // Only one object of a kind is held at a time.
    return [
      `m.Stored<"${type}">`,
      `m.${name === "other" ? "lend" : "hold"}(${name}, ${type.toUpperCase()})`,
    ];
  }
  if (type === "bitboard") return ["bigint", `m.writeBits(${name}, ${place})`];
  if (sizes.has(type) && type !== "uint64_t")
    return ["readonly number[]", `m.writeInts(${name}, ${place})`];
  return [type === "uint64_t" ? "bigint" : "number", name];
}

/** @param {string} call @param {string} method @param {Parameter[]} parameters @param {Sizes} sizes */
function functionOf(call, method, parameters, sizes) {
  const [declared, passed] = /** @type {string[][]} */ ([[], []]);
  /** @param {string} more */
  const status = (more) =>
    `m.wasm.seabattle_${call}(${[...passed, more].filter(Boolean).join(", ")}, m.ERROR)`;
  /** @param {string} type @param {string} body */
  const whole = (type, body) => `  ${method}(${declared.join(", ")}): ${type} { ${body}; },\n`;
  for (let place = 0; place < parameters.length; place++) {
    const [{ type, name, isPointer, isConst }, next] = parameters.slice(place);
    const hasLength = next?.type === "size_t";
    if (isPointer && !isConst && hasLength) {
      const fill = `(buffer, capacity) => ${status("buffer, capacity, m.LENGTH")}`;
      if (type === "char") return whole("string", `return m.takeText(${fill})`);
      if (type === "uint8_t") return whole("Uint8Array", `return m.takeBytes(${fill})`);
      const [item, read] = reader(type, sizes, "at");
      return whole(
        `${item}[]`,
        `return m.takeList(${fill}, ${sizes.get(type) ?? 4}, (at) => ${read})`,
      );
    }
    if (isPointer && !isConst && (place > 0 || MAKERS.includes(call))) {
      const [result, read] = reader(type, sizes);
      if (!next) return whole(result, `m.check(${status("m.OUT")}); return ${read}`);
      const found = `m.check(${status("m.OUT, m.LENGTH")}); return m.readInt(m.LENGTH) ? ${read} : null`;
      return whole(`${result} | null`, found);
    }
    if (isPointer && hasLength) {
      const region = passed.filter((it) => it.includes("inputAt")).length;
      declared.push(`${name}: ${type === "coord" ? "Int32Array" : "Uint8Array"}`);
      passed.push(`m.inputAt(${name}, ${region}), ${name}.length`);
      place++;
    } else {
      const [argument, write] = writer(parameters[place], place, sizes);
      declared.push(`${name}: ${argument}`);
      passed.push(write);
    }
  }
  return whole("void", `m.check(${status("")})`);
}

/** @param {string} header */
export function callsOf(header) {
  const source = header.replace(/^ *\/\/\/.*$/gm, "").replaceAll("seabattle_", "");
  const sizes = sizesIn(source);
  /** @type {Record<string, string>} */
  const groups = {};
  for (const [, call, list] of source.matchAll(/^status (\w+)\((.*?)\);/gms)) {
    const group = [...OBJECTS, ...OTHER_GROUPS].find((it) => call.startsWith(`${it}_`));
    // What is left out deals with the heap, or with the words of the options.
    if (list.includes("**") || (!group && !/^(analyze|sample)/.test(call))) continue;
    const method = camel(group ? call.slice(group.length + 1) : call);
    const parameters = list.split(",").slice(0, -1).map(parameterOf);
    groups[group ?? "analysis"] ??= "";
    groups[group ?? "analysis"] += functionOf(call, method, parameters, sizes);
  }
  return [
    'import * as m from "../memory.js";',
    ...OBJECTS.map((it) => `const ${it.toUpperCase()} = m.slotFor("${it}", ${sizes.get(it)});`),
    ...Object.entries(groups).map(([name, body]) => `export const ${camel(name)} = {\n${body}};`),
  ].join("\n");
}
