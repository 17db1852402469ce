// How the fake GitHub redirects calls to a repository that was renamed, and to an issue that was transferred.

export const FIRST_PATH = "/api/v3/repos/owner/remote";
export const PATH_BY_ID = "/api/v3/repositories/1";
const OTHER_REPOSITORY = "/api/v3/repositories/2";

/** The reply to a call for something that has moved, or undefined if it has not. */
export function replyIfMoved(hub, method, { pathname, search }) {
  const redirect = (path) => ({
    status: method === "GET" ? 301 : 307,
    headers: { location: `${hub.url}${path}${search}` },
    body: { message: "Moved Permanently" },
  });
  if (hub.isRenamed && pathname.startsWith(FIRST_PATH)) return redirect(pathname.replace(FIRST_PATH, PATH_BY_ID));

  const number = Number(/\/issues\/(\d+)$/.exec(pathname)?.[1]);
  if (pathname.startsWith(OTHER_REPOSITORY)) {
    return { body: [...hub.transferred.values()].find((issue) => issue.number === number) };
  }
  const moved = hub.transferred.get(number);
  return moved && redirect(`${OTHER_REPOSITORY}/issues/${moved.number}`);
}
