import { host } from "./host.js";

const { port, pathname } = new URL(process.argv[2]);
await host("dist", { port: Number(port), path: pathname });
