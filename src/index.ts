// The root of the bundle. Each entry point loads only the chunks that it needs, and the two share the rest.
export const cli = (): Promise<unknown> => import("./cli/index.js");
export const action = (): Promise<unknown> => import("./action/index.js");
