// Loaded on need. The bundler cannot give the names of a CommonJS package to import() itself.
export { HttpProxyAgent } from "http-proxy-agent";
export { HttpsProxyAgent } from "https-proxy-agent";
