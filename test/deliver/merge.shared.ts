/** A verify that reports each tree's .txt files to the test, which decides whether it passes. */
export async function judgedVerify(world, judge) {
  const { port, asked } = await world.serve(async (request, response) => {
    response.writeHead((await judge(request.url.slice(1))) ? 200 : 500).end();
  });
  const verify = `curl -fsS localhost:${port}/$(ls *.txt | cut -c1 | tr -d '\\n')`;
  return { asked, flags: ["--deliver", "merge", "--verify", verify, "--allow-hosts", `localhost:${port}`] };
}
