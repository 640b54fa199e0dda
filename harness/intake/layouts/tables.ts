import { InputError } from "../../result/errors.ts";
import { type ColumnName, checkTableSize, type HeaderRule, parseTable, type Row, type Table } from "../spreadsheet.ts";
import { timestampColumn } from "../timestamps.ts";
import { type FileNode, isFile, type TreeNode } from "../tree.ts";

/** The first CSV file among `nodes` that has the wanted header. One that cannot be read is listed later, as a stray. */
export async function tableAmong(
  nodes: readonly TreeNode[],
  header: HeaderRule,
): Promise<{ node: FileNode; table: Table } | undefined> {
  for (const node of nodes.filter(isFile).filter(({ name }) => /\.csv$/i.test(name))) {
    try {
      checkTableSize(node.name, node.size);
      return { node, table: parseTable(node.name, await node.read(), header) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

/** Reads a column of times. A time that cannot be read stops nobody's grading, and `remarks` is told. */
export function timesIn(
  table: Table,
  column: ColumnName,
  timeZone: string | undefined,
  remarks: string[],
): (row: Row) => number | undefined {
  const read = timestampColumn(table, column, timeZone);
  return (row) => {
    try {
      return read(row);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      remarks.push(`${error.message} That hand-in is taken to have no time.`);
      return undefined;
    }
  };
}
