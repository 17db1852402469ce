// No function here recurses: a chain of tickets may be 20,000 long.

/** For each node, the nodes that it depends on. */
export type Graph<T> = ReadonlyMap<T, readonly T[]>;

function dependentsIn<T>(graph: Graph<T>): Map<T, T[]> {
  const dependents = new Map<T, T[]>([...graph.keys()].map((node) => [node, []]));
  for (const [node, dependencies] of graph) for (const each of dependencies) dependents.get(each)?.push(node);
  return dependents;
}

/** The nodes in the order that a depth-first walk leaves them, leaving out those already seen. */
function walk<T>(graph: Graph<T>, root: T, seen: Set<T>): T[] {
  const left: T[] = [];
  const enter = (node: T): { node: T; next: Iterator<T> }[] =>
    seen.has(node) || !seen.add(node) ? [] : [{ node, next: (graph.get(node) ?? []).values() }];
  const path = enter(root);
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const step = top.next.next();
    if (!step.done) path.push(...enter(step.value));
    else if (path.pop()) left.push(top.node);
  }
  return left;
}

/** The strongly connected components, dependencies first. One of several nodes is a cycle. (Kosaraju's algorithm.) */
export function components<T>(graph: Graph<T>): T[][] {
  const reversed = dependentsIn(graph);
  const [seen, placed] = [new Set<T>(), new Set<T>()];
  const order = [...graph.keys()].flatMap((node) => walk(reversed, node, seen)).reverse();
  return order.map((node) => walk(graph, node, placed)).filter((component) => component.length > 0);
}

/** The groups of nodes that are linked in either direction. */
export function islands<T>(graph: Graph<T>): T[][] {
  const dependents = dependentsIn(graph);
  const linked = new Map([...graph].map(([node, others]) => [node, [...others, ...(dependents.get(node) ?? [])]]));
  const seen = new Set<T>();
  return [...graph.keys()].map((node) => walk(linked, node, seen)).filter((island) => island.length > 0);
}

/** For a graph without cycles: how many nodes the longest chain of dependents has, from each node on. */
export function chainLengths<T>(graph: Graph<T>): Map<T, number> {
  const lengths = new Map<T, number>();
  for (const node of components(graph).flat().reverse()) {
    const length = lengths.get(node) ?? 1;
    lengths.set(node, length);
    for (const each of graph.get(node) ?? []) lengths.set(each, Math.max(lengths.get(each) ?? 1, length + 1));
  }
  return lengths;
}
