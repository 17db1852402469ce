import { action } from "../lib/index.js";

action();
