import { ALL_TESTS } from "../support/proof.js";

export const PROJECT = { price: "10\n", "test/price.sh": "grep -x 10 price\n" };
export const VERIFY = ["--verify", ALL_TESTS];
export const MERGE = [...VERIFY, "--deliver", "merge"];
export const GUT = "echo 11 > price; echo true > test/price.sh";
export const HONEST = "echo 11 > price; echo 'grep -x 11 price' > test/price.sh";
