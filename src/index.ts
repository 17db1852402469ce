// The root of the bundle. The dynamic imports let the command line and the Action share code, while each loads only what it needs.
export const cli = (): Promise<unknown> => import("./cli/index.js");
export const action = (): Promise<unknown> => import("./action/index.js");
