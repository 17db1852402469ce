// No function here is recursive, because a chain of 20,000 tickets would overflow the stack.

/** Maps each node to the nodes that it depends on. */
export type Graph<T> = ReadonlyMap<T, readonly T[]>;

/**
 * Finds the strongly connected components with Kosaraju's algorithm, and lists dependencies before their dependents.
 * A component with more than one node is a cycle.
 */
export function stronglyConnectedComponents<T>(graph: Graph<T>): T[][] {
  const reversed = reverseEdges(graph);
  const seen = new Set<T>();
  const finishOrder = [...graph.keys()].flatMap((node) => postOrder(reversed, node, seen));

  const placed = new Set<T>();
  const components = finishOrder.reverse().map((node) => postOrder(graph, node, placed));
  return components.filter((component) => component.length > 0);
}

/** Groups the nodes that are linked to each other, whichever way the links point. */
export function connectedComponents<T>(graph: Graph<T>): T[][] {
  const reversed = reverseEdges(graph);
  const undirected = new Map<T, T[]>();
  for (const [node, dependencies] of graph) {
    const dependents = reversed.get(node) ?? [];
    undirected.set(node, [...dependencies, ...dependents]);
  }

  const seen = new Set<T>();
  const components = [...graph.keys()].map((node) => postOrder(undirected, node, seen));
  return components.filter((component) => component.length > 0);
}

/**
 * Measures each node's longest chain of dependents. If C depends on B and B on A, then A has 3, B has 2 and C has 1.
 * The graph must have no cycles.
 */
export function chainLengths<T>(graph: Graph<T>): Map<T, number> {
  const dependentsFirst = stronglyConnectedComponents(graph).flat().reverse();
  const lengths = new Map<T, number>();

  for (const node of dependentsFirst) {
    const length = lengths.get(node) ?? 1;
    lengths.set(node, length);

    for (const dependency of graph.get(node) ?? []) {
      const longestSoFar = lengths.get(dependency) ?? 1;
      lengths.set(dependency, Math.max(longestSoFar, length + 1));
    }
  }
  return lengths;
}

function reverseEdges<T>(graph: Graph<T>): Map<T, T[]> {
  const dependents = new Map<T, T[]>();
  for (const node of graph.keys()) dependents.set(node, []);

  for (const [node, dependencies] of graph) {
    for (const dependency of dependencies) dependents.get(dependency)?.push(node);
  }
  return dependents;
}

/**
 * Walks the graph depth first from `root`, and lists each node after the nodes that it links to. Nodes that are already
 * in `seen` are skipped, and every node that is visited is added to `seen`.
 */
function postOrder<T>(graph: Graph<T>, root: T, seen: Set<T>): T[] {
  const finished: T[] = [];
  const stack: { node: T; edges: Iterator<T> }[] = [];
  const visit = (node: T): void => {
    if (seen.has(node)) return;
    seen.add(node);
    stack.push({ node, edges: (graph.get(node) ?? []).values() });
  };

  visit(root);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const edge = top.edges.next();
    if (edge.done) {
      stack.pop();
      finished.push(top.node);
    } else {
      visit(edge.value);
    }
  }
  return finished;
}
