import assert from "node:assert/strict";
import { test } from "node:test";
import { slug } from "../src/slug.js";

test("words are joined by hyphens", () => assert.equal(slug("Hello World"), "hello-world"));

test("punctuation is dropped", () => assert.equal(slug("Hello, World!"), "hello-world"));
