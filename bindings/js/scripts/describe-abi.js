// Asks the compiler what the C header declares and how it lays its structs out in WebAssembly. Writes that
// as src/abi.ts, and lists the functions for the linker to keep: those that the package mentions.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

function askClang(...flags) {
  const command = [
    "-fsyntax-only",
    "-I../../include",
    "wasm/bridge.h",
    ...flags.flatMap((f) => ["-Xclang", f]),
  ];
  return execFileSync("emcc", ["-xc", ...command], { encoding: "utf8", maxBuffer: 1 << 26 });
}

const declarations = JSON.parse(askClang("-ast-dump=json")).inner;
const layouts = askClang("-fdump-record-layouts-complete", "-fdump-record-layouts-simple");
const childrenOf = (node, kind) => (node.inner ?? []).filter((child) => child.kind === kind);

const sources = readdirSync("src").filter((file) => file.endsWith(".ts") && file !== "abi.ts");
const mentioned = new Set(
  sources.flatMap((file) => readFileSync(`src/${file}`, "utf8").match(/\btw_\w+/g) ?? []),
);

const aliases = new Map([
  ["size_t", "uint32_t"],
  ["_Bool", "bool"],
]);
const structs = new Map();
const enums = new Map();
const functions = [];

/** A pointer is an address, and a typedef is what it stands for. */
function plain(type) {
  return type.includes("*") ? "uint32_t" : (aliases.get(type) ?? type);
}

function structOf(node) {
  const layout = layouts.split("Type: ").find((part) => part.startsWith(`struct ${node.name}\n`));
  const bits = JSON.parse(/FieldOffsets: (\[.*\])/.exec(layout)[1]);
  const fields = childrenOf(node, "FieldDecl").map((field, at) => ({
    name: field.name,
    type: plain(field.type.qualType),
    offset: bits[at] / 8,
  }));
  return { size: /\bSize:(\d+)/.exec(layout)[1] / 8, fields };
}

/** The constants' names in the order of their values, in lower case and without the words that all share. */
function namesOf(node) {
  const constants = childrenOf(node, "EnumConstantDecl");
  if (constants.some((constant) => constant.inner))
    throw new Error(`${constants[0].name}: not numbered from 0`);
  let names = constants.map((constant) => constant.name.toLowerCase().split("_"));
  while (names.every((words) => words[0] === names[0][0])) names = names.map((words) => words.slice(1));
  return names.map((words) => words.join("_"));
}

for (const [at, node] of declarations.entries()) {
  if (!node.name?.startsWith("tw_")) continue;
  if (node.kind === "FunctionDecl" && mentioned.has(node.name)) functions.push(node);
  if (node.kind === "RecordDecl" && node.completeDefinition) structs.set(node.name, structOf(node));
  if (node.kind === "TypedefDecl" && node.type.qualType === "int32_t") {
    aliases.set(node.name, "int32_t");
    enums.set(node.name, namesOf(declarations[at + 1]));
  }
}

const accessors = {
  int32_t: "Int32",
  uint32_t: "Uint32",
  int64_t: "BigInt64",
  uint64_t: "BigUint64",
  double: "Float64",
};
const isWide = (type) => type.endsWith("64_t");

function accessorOf(type) {
  if (!(type in accessors)) throw new Error(`no accessor for ${type}`);
  return accessors[type];
}

function reading(type, offset) {
  if (type === "bool") return `view.getUint8(at + ${offset}) !== 0`;
  if (structs.has(type)) {
    const fields = structs.get(type).fields;
    return `{ ${fields.map((f) => `${f.name}: ${reading(f.type, offset + f.offset)}`).join(", ")} }`;
  }
  if (type === "uint64_t")
    return `${reading("uint32_t", offset)} + 2 ** 32 * ${reading("uint32_t", offset + 4)}`;
  return `${isWide(type) ? "Number" : ""}(view.get${accessorOf(type)}(at + ${offset}, true))`;
}

function writing({ name, type, offset }) {
  if (type === "bool") return `view.setUint8(at + ${offset}, value.${name} ? 1 : 0)`;
  if (structs.has(type)) return `${type}.write(at + ${offset}, value.${name})`;
  return `view.set${accessorOf(type)}(at + ${offset}, ${isWide(type) ? "BigInt" : ""}(value.${name}), true)`;
}

function structText([name, { size, fields }]) {
  const typeOf = (type) => (structs.has(type) ? type : type === "bool" ? "boolean" : "number");
  return `export interface ${name} { ${fields.map((f) => `${f.name}: ${typeOf(f.type)};`).join(" ")} }
export const ${name}: Struct<${name}> = {
  size: ${size},
  read: (at) => (${reading(name, 0)}),
  write(at, value) {
${fields.map((field) => `    if (value.${field.name} !== undefined) ${writing(field)};`).join("\n")}
  },
};`;
}

/** WebAssembly passes a struct by its address, and returns one through an address before the arguments. */
function signatureOf(node) {
  const typeOf = (type) => (type === "void" ? "void" : isWide(type) ? "bigint" : "number");
  const result = plain(node.type.qualType.split("(")[0].trim());
  const parameters = childrenOf(node, "ParmVarDecl").map(
    (p) => `${p.name}: ${typeOf(plain(p.type.qualType))}`,
  );
  if (structs.has(result)) parameters.unshift("result: number");
  return `  ${node.name}: (${parameters.join(", ")}) => ${structs.has(result) ? "void" : typeOf(result)};`;
}

function needed(name) {
  const holds = ([outer, { fields }]) => fields.some((field) => field.type === name) && needed(outer);
  return mentioned.has(name) || [...structs].some(holds);
}

/** Leaves an unchanged file alone, so that nothing is built again. */
function update(file, lines) {
  const text = lines.join("\n") + "\n";
  if (readFileSync(file, { encoding: "utf8", flag: "a+" }) !== text) writeFileSync(file, text);
}

update("src/abi.ts", [
  "// Written by scripts/describe-abi.js from the C header.",
  'import { type Struct, view } from "./memory.js";',
  ...[...enums]
    .filter(([name]) => needed(name))
    .map(([name, names]) => `export const ${name} = ${JSON.stringify(names)} as const;`),
  ...[...structs].filter(([name]) => needed(name)).map(structText),
  "export interface Functions {",
  ...functions.map(signatureOf),
  "}",
]);
mkdirSync("build", { recursive: true });
update(
  "build/exports.txt",
  functions.map((node) => `--export=${node.name}`),
);
