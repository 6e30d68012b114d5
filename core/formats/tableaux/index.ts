export { readTableaux } from "./read.ts";
export { writeOtsoft, writeTableau } from "./write.ts";
