import { promises } from "./stream.ts";

export { promises };
export const { finished, pipeline } = promises;
export default promises;
