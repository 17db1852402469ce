#!/usr/bin/env node
import { cli } from "../lib/index.js";

cli();
