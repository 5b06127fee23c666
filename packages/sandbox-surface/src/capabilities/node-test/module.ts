import { MockFunctionContext } from "./mock-function.ts";
import { MockTracker } from "./mock-tracker.ts";

export { MockFunctionContext, MockTracker };
export const mock = new MockTracker();
export default { mock, MockFunctionContext, MockTracker };
