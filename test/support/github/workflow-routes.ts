// The fake GitHub's routes for workflow runs, and for the files that define them.

export const WORKFLOW_ROUTES = {
  "GET /actions/runs": {
    needs: "actions",
    answer: (hub, _, { head_sha }) => ({
      key: "workflow_runs",
      list: hub.workflowRuns.filter((run) => run.head_sha === head_sha),
    }),
  },
  "GET /contents/{path}": {
    needs: "contents",
    answer: (hub, { path }, { ref = "main" }) => {
      if (!hub.remote.files(ref).includes(path)) return { status: 404, refusal: { message: "Not Found" } };
      const content = Buffer.from(hub.remote.show(ref, path)).toString("base64");
      return { body: { type: "file", encoding: "base64", path, content } };
    },
  },
};
