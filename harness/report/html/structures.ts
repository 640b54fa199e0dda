/** Trees and hash tables. What is wrong is always said in words as well as in colour. */
import type { DrawnNode, TableEvidence, TreeEvidence } from "../../result/evidence.ts";
import { tableCaption, treeLines } from "../structures.ts";
import { html, type Markup } from "./markup.ts";

const LETTER_WIDTH = 7.5;
const LONGEST_LABEL = 12;
const NODE_HEIGHT = 22;
const ROW_GAP = 40;
const MARGIN = 8;

interface Placed {
  readonly node: DrawnNode;
  readonly parent: DrawnNode | undefined;
  readonly depth: number;
}

/** From left to right. */
function placed(node: DrawnNode | undefined, parent?: DrawnNode, depth = 0): Placed[] {
  if (node === undefined) return [];
  return [...placed(node.left, node, depth + 1), { node, parent, depth }, ...placed(node.right, node, depth + 1)];
}

function labelOf({ key, mark }: DrawnNode): string {
  return `${mark === undefined ? "" : "✗"}${String(key ?? "?").slice(0, LONGEST_LABEL)}`;
}

export function treeDrawing(tree: TreeEvidence): Markup {
  const all = placed(tree.root);
  if (all.length === 0) return html`<figure><figcaption>Your tree</figcaption>(empty)</figure>`;
  const nodeWidth = Math.max(...all.map(({ node }) => labelOf(node).length)) * LETTER_WIDTH + MARGIN;
  // Neighbours in this order are never on one row, so their columns may overlap.
  const x = (node: DrawnNode): number =>
    MARGIN + nodeWidth / 2 + all.findIndex((it) => it.node === node) * nodeWidth * 0.6;
  const y = (depth: number): number => MARGIN + depth * ROW_GAP;
  const links = all.map(
    ({ node, parent, depth }) =>
      parent && html`<path class="line" d="M${x(parent)} ${y(depth - 1) + NODE_HEIGHT}L${x(node)} ${y(depth)}"/>`,
  );
  const boxes = all.map(
    ({
      node,
      depth,
    }) => html`<rect class="${node.mark === undefined ? "box" : "box differs"}" x="${x(node) - nodeWidth / 2}"
      y="${y(depth)}" width="${nodeWidth}" height="${NODE_HEIGHT}" rx="5"/>
      <text x="${x(node)}" y="${y(depth) + 15}" text-anchor="middle">${labelOf(node)}</text>
      ${node.omitted !== undefined && html`<text x="${x(node)}" y="${y(depth) + NODE_HEIGHT + 13}" text-anchor="middle">+${node.omitted}</text>`}`,
  );
  const width = Math.max(...all.map(({ node }) => x(node))) + nodeWidth / 2 + MARGIN;
  const height = y(Math.max(...all.map(({ depth }) => depth)) + 1);
  const isCut = all.some(({ node }) => node.omitted !== undefined);
  return html`<figure><figcaption>Your tree${isCut && ". A number with + counts the nodes below that are not drawn."}</figcaption>
    <svg class="drawing" viewBox="0 0 ${width} ${height}" width="${width}" role="img" aria-label="${treeLines(tree).join("\n")}">${links}${boxes}</svg>
    ${all.map(({ node }) => node.mark !== undefined && html`<p><mark>${labelOf(node)}</mark> ${node.mark}</p>`)}</figure>`;
}

export function tableDrawing(table: TableEvidence): Markup {
  const rows = table.rows.map(
    ({ slot, keys, omitted, mark }) => html`<dt>${slot}</dt><dd><ol class="chain">
      ${keys.map((key) => html`<li><span class="node">${String(key)}</span></li>`)}
      ${keys.length === 0 && html`<li class="end">empty</li>`}${omitted !== undefined && html`<li class="end">${omitted} more</li>`}</ol>
      ${mark !== undefined && html`<mark>✗ ${mark}</mark>`}</dd>`,
  );
  return html`<figure><figcaption>${tableCaption(table)}</figcaption><dl class="facts">${rows}</dl></figure>`;
}
