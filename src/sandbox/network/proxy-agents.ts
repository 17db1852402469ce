// Code imports this file with `import()` when it first needs a proxy agent. It cannot import the two packages that way
// directly, because they are CommonJS, and the bundler would lose their named exports.
export { HttpProxyAgent } from "http-proxy-agent";
export { HttpsProxyAgent } from "https-proxy-agent";
