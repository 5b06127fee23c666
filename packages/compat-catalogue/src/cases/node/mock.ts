import { defineCases } from "../../case/case.ts";
import { programAfter } from "./preamble.ts";

const program = programAfter(`
  const { mock, MockTracker, MockFunctionContext } = await import('node:test');
  const cart = { items: 2, total(price) { return this.items * price }, get size() { return this.items }, set size(count) { this.items = count } };`);

export const mock = defineCases("node/test", [
  {
    name: "a mock records each call",
    code: program`
      const add = mock.fn((a, b) => a + b); add.call('self', 1, 2);
      const { stack, ...call } = add.mock.calls[0];
      return [call, Object.keys(add.mock.calls[0]), stack instanceof Error, add.mock.callCount()]`,
  },
  {
    name: "a mock looks like its original",
    code: program`
      const add = mock.fn(function sum(a, b) {});
      return [add.name, add.length, 'mock' in add, mock.fn()()]`,
  },
  {
    name: "a throw is recorded and passed on",
    code: program`
      const fail = mock.fn(() => { throw new Error('no') });
      return [await attempt(fail), fail.mock.calls[0].error.message]`,
  },
  {
    name: "a construction is recorded with its instance",
    code: program`
      class Order { id = 1 } const Mock = mock.fn(Order);
      const order = new Mock();
      return [order instanceof Order, Mock.mock.calls[0].this === order, Mock.mock.calls[0].target === Order]`,
  },
  {
    name: "an implementation stands in until it is restored",
    code: program`
      const f = mock.fn(() => 'real', () => 'fake');
      return [f(), f.mock.restore(), f(), f.mock.mockImplementation(() => 'new'), f()]`,
  },
  {
    name: "times limits the stand-in",
    code: program`const f = mock.fn(() => 'real', () => 'fake', { times: 2 }); return [f(), f(), f()]`,
  },
  {
    name: "one call can have its own implementation",
    code: program`
      const f = mock.fn(() => 0); f.mock.mockImplementationOnce(() => 1); f.mock.mockImplementationOnce(() => 2, 2);
      return [f(), f(), f(), await attempt(() => f.mock.mockImplementationOnce(f, 0))]`,
  },
  {
    name: "the list of calls is a copy, and can be reset",
    code: program`
      const f = mock.fn(); f(); f.mock.calls.pop();
      return [f.mock.callCount(), f.mock.resetCalls(), f.mock.callCount()]`,
  },
  {
    name: "a method is spied on with its receiver",
    code: program`
      const spy = mock.method(cart, 'total');
      return [cart.total(3), spy.mock.calls[0].this === cart, spy.mock.restore(), cart.total.mock]`,
  },
  {
    name: "an inherited method is mocked on the instance alone",
    code: program`
      const child = Object.create(cart); mock.method(child, 'total', () => 0);
      return [child.total(3), cart.total(3)]`,
  },
  {
    name: "a getter and a setter are mocked apart",
    code: program`
      return each(() => mock.getter(cart, 'size', () => 9) && cart.size,
        () => mock.setter(cart, 'size') && (cart.size = 5),
        () => cart.items)`,
  },
  {
    name: "restoreAll keeps the mocks and reset forgets them",
    code: program`
      const f = mock.fn(() => 'real', () => 'fake'); mock.restoreAll();
      const first = f(); f.mock.mockImplementation(() => 'again'); mock.reset(); f.mock.mockImplementation(() => 'last'); mock.restoreAll();
      return [first, f()]`,
  },
  {
    name: "a tracker of one's own",
    code: program`
      const tracker = new MockTracker();
      const f = tracker.fn(() => 1, () => 2); mock.reset();
      return [f(), f.mock instanceof MockFunctionContext, new MockFunctionContext().callCount()]`,
  },
  {
    name: "bad arguments to fn",
    code: program`
      return each(() => mock.fn(5),
        () => mock.fn(() => {}, 5),
        () => mock.fn({ times: 0 }),
        () => mock.fn(() => {}, () => {}, null))`,
  },
  {
    name: "bad arguments to method",
    code: program`
      return each(() => mock.method(cart, 5),
        () => mock.method(null, 'a'),
        () => mock.method(cart, 'items'),
        () => mock.method(cart, 'size', { getter: true, setter: true }),
        () => mock.getter(cart, 'size', { getter: false }))`,
  },
  {
    name: "a property is mocked, and each access recorded",
    code: program`
      const { mock: spy } = mock.property(cart, 'items', 7); cart.items += 1;
      return [spy.accesses.map(({ type, value }) => [type, value]), spy.accessCount(), spy.resetAccesses(), cart.items, spy.restore(), cart.items]`,
  },
  {
    name: "one access can have its own value",
    code: program`
      const { mock: spy } = mock.property(cart, 'items'); spy.mockImplementationOnce(9, 1);
      return [cart.items, cart.items, cart.items, spy.mockImplementation(4), cart.items]`,
  },
  {
    name: "only a property that exists is mocked, and only a writable one set",
    code: program`
      return each(() => mock.property(cart, 'none', 1),
        () => mock.property(5, 'a'),
        () => mock.property(cart, 5),
        () => mock.property(cart, 'size', 1).mock.mockImplementation(2))`,
  },
]);
