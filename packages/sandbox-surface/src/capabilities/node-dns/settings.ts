import { validateOneOf } from "../node-errors/validate.ts";
import { ORDERS, preferences } from "./lookup.ts";

export const getServers = (): string[] => ["1.1.1.1", "2606:4700:4700::1111", "1.0.0.1", "2606:4700:4700::1001"];

export function setServers(): never {
  throw new Error("Not implemented");
}

export const getDefaultResultOrder = (): string => preferences.order;

export function setDefaultResultOrder(order: unknown): void {
  validateOneOf(order, "dnsOrder", ORDERS);
  preferences.order = order;
}
