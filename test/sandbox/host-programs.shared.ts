/** A command's options, with these folders first on PATH. */
export const withPath = (world, ...folders) => ({ env: { PATH: [...folders, world.env.PATH].join(":") } });
