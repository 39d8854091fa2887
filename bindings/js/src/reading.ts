// Handing a file's contents and a legend to the engine's readers.
import { tw_read_options, tw_separator } from "./abi.js";
import { borrow, check, putBytes, putOptions, putText, utf8 } from "./calls.js";
import { binary, double, entries, isInt, oneOf, record, text } from "./checks.js";
import { c } from "./engine.js";

/**
 * What a file's symbols cost. In text, ".", " ", "S" and "G" cost 1 by default, "#" is a wall, and a positive
 * number is its own cost. Walls are never guessed, so any other symbol is an error until it is named.
 */
export interface Legend {
  /** By symbol, such as `{ "~": 3, T: WALL }`. A picture's symbols are colours, such as "#ff0000". */
  costs?: Readonly<Record<string, number>> | ReadonlyMap<string, number>;
  /** The cost of every symbol not in `costs`, in place of the defaults. */
  others?: number;
}

export interface ReadOptions {
  /** What messages call the file. */
  source?: string;
  /** What stands between the cells of a row. With "none", each character is a cell. */
  separator?: "detect" | "none" | "comma" | "semicolon" | "tab" | "space";
  /** A name or a number from 0. A file with several levels needs it. */
  level?: string | number;
}

const legendChecks = {
  costs: (value: unknown, name: string) =>
    entries(value, name).map(([key, cost]) => {
      const symbol = text(key, `a symbol in ${name}`);
      return { symbol, cost: double(cost, `the cost of ${symbol} in ${name}`) };
    }),
  others: double,
};

const readChecks = {
  source: text,
  separator: oneOf(tw_separator),
  level: (value: unknown, name: string) => (isInt(value) ? String(value) : text(value, name)),
};

/** @internal */
export const asLegend = record(legendChecks);
/** @internal */
export const asReadOptions = record(readChecks);
const asFileOptions = record({ ...legendChecks, ...readChecks });

type FileOptions = ReturnType<typeof asFileOptions>;

/** @internal */
export function withLegend<T>(options: FileOptions, use: (legend: number) => T): T {
  const create = (result: number) => {
    const level = options.level === undefined ? undefined : putText(options.level);
    const reading = { separator: options.separator, level };
    return c.tw_legend_create(putOptions(tw_read_options, c.tw_read_options_defaults, reading), result);
  };
  return borrow(create, c.tw_legend_destroy, (legend) => {
    for (const { symbol, cost } of options.costs ?? [])
      check(c.tw_legend_set_cost(legend, putText(symbol), cost));
    if (options.others !== undefined) check(c.tw_legend_set_others(legend, options.others));
    return use(legend);
  });
}

/** Takes the margin off text that opens with a line break, as a template literal does. It would count as floor. */
function unindented(text: string): string {
  if (!/^[\r\n]/.test(text)) return text;
  const lines = text.split(/\r\n?|\n/);
  const margin = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/[^ \t]/)) : least),
    Infinity,
  );
  if (margin === 0) return text;
  if (!lines.at(-1)?.trim()) lines.pop(); // before the closing backtick
  return lines.map((line) => line.slice(margin)).join("\n");
}

/** @internal */
export function parseGrid(contents: unknown, options: FileOptions, result: number): number {
  const bytes =
    typeof contents === "string"
      ? utf8(unindented(contents))
      : binary(contents, "contents, unless a string,");
  return withLegend(options, (legend) =>
    c.tw_grid_parse(...putBytes(bytes), putText(options.source ?? "map"), legend, result),
  );
}

/** @internal */
export function mapOfFile(contents: unknown, options: unknown, result: number): number {
  const checked = asFileOptions(options, "options");
  return borrow(
    (grid) => parseGrid(contents, checked, grid),
    c.tw_grid_destroy,
    (grid) => withLegend(checked, (legend) => c.tw_grid_make_map(grid, legend, result)),
  );
}
