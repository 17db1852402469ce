// A project that is built with make. Each "compilation" is a copy, and is reported to a server of the test's own.
import { addTickets } from "./backlog.js";

export async function makeProject(world, { files = 40, tickets = {}, extra = {} } = {}) {
  const service = await world.serve();
  const sources = Array.from({ length: files }, (_, n) => [`src/${n}.c`, `${n}\n`]);
  const Makefile = `all: $(patsubst src/%.c,build/%.o,$(wildcard src/*.c))
\t@! grep -r BROKEN build
build/%.o: src/%.c
\t@mkdir -p build && cp $< $@ && curl -s ${service.url}/$* >/dev/null
`;
  world.repo.commit({ ...Object.fromEntries(sources), Makefile, ".gitignore": "build\ndeps\n", ...extra });
  if (Object.keys(tickets).length > 0) addTickets(world.repo, tickets);
  return {
    flags: ["--verify", "make -s", "--allow-hosts", `localhost:${service.port}`],
    /** The names of the files that were compiled since the last call. */
    compiled: () => service.asked.splice(0).map((url) => url.slice(1)),
  };
}

export const CACHE = ["--cache", "build"];
