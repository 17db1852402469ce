import type { Nodes, Root, Table } from "mdast";
import { withoutInvisible } from "../contract/text/invisible.js";
import { isImage, spansIn, textIn } from "./markdown-tree.js";

const BLANK_BRAILLE = "\u2800";

/**
 * Finds the Markdown that GitHub does not render at all: table cells beyond the header's last column, links with no
 * text, and link or footnote definitions that nothing refers to.
 */
export function findHiddenNodes(root: Root): Set<Nodes> {
  const hidden = new Set<Nodes>();
  const definitions = new Map<string, Nodes>();

  for (const { node } of spansIn(root)) {
    switch (node.type) {
      case "table":
        for (const cell of excessCells(node)) hidden.add(cell);
        break;
      case "link":
      case "linkReference":
        if (isEmptyLink(node)) hidden.add(node);
        break;
      case "definition":
      case "footnoteDefinition":
        hidden.add(node);
        if (!definitions.has(definitionKey(node))) definitions.set(definitionKey(node), node);
        break;
    }
  }

  revealUsedDefinitions(root, definitions, hidden);
  return hidden;
}

function excessCells(table: Table): Nodes[] {
  const headerWidth = table.children[0]?.children.length;
  return table.children.flatMap((row) => row.children.slice(headerWidth));
}

function isEmptyLink(link: Nodes): boolean {
  if (spansIn(link).some(({ node }) => isImage(node))) return false;

  const text = withoutInvisible(textIn(link)).replaceAll(BLANK_BRAILLE, "");
  return text.trim() === "";
}

/**
 * Removes from `hidden` each definition that visible text refers to. A footnote that is shown can refer to further
 * ones.
 */
function revealUsedDefinitions(root: Root, definitions: ReadonlyMap<string, Nodes>, hidden: Set<Nodes>): void {
  const visibleParts: Nodes[] = [root];
  for (const part of visibleParts) {
    for (const { node } of spansIn(part, (inner) => hidden.has(inner))) {
      const isReference = "identifier" in node && node.type.endsWith("Reference");
      if (!isReference || hidden.has(node)) continue;

      const definition = definitions.get(definitionKey(node));
      if (!definition || !hidden.has(definition)) continue;

      hidden.delete(definition);
      visibleParts.push(definition);
    }
  }
}

/** A footnote and a link may have the same label without clashing, so the key says which of the two it is for. */
function definitionKey({ type, identifier }: { type: string; identifier: string }): string {
  const kind = type.startsWith("footnote") ? "footnote" : "link";
  return `${kind} ${identifier}`;
}
