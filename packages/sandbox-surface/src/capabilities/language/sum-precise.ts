import { membersOf, show } from "./members.ts";

/** Every finite double is a whole multiple of 2 to the minus this. */
const SCALE = 1074;
const bits = new DataView(new ArrayBuffer(8));

function toUnits(value: number): bigint {
  bits.setFloat64(0, Math.abs(value));
  const exponent = bits.getUint16(0) >> 4;
  const fraction = BigInt.asUintN(52, bits.getBigUint64(0));
  const units = exponent === 0 ? fraction : (fraction | (1n << 52n)) << BigInt(exponent - 1);
  return value < 0 ? -units : units;
}

function fromUnits(units: bigint): number {
  if (units < 0n) return -fromUnits(-units);
  // Keep a few more bits than a double has, and one that says whether any were dropped, so that `Number` rounds once.
  const dropped = Math.max(0, units.toString(2).length - 60);
  const kept = (units >> BigInt(dropped)) | (BigInt.asUintN(dropped, units) === 0n ? 0n : 1n);
  return Number(kept) * 2 ** (dropped - SCALE);
}

export const members = membersOf("Math", {
  sumPrecise(values: unknown) {
    if (values == null) throw new TypeError("Math.sumPrecise called on null or undefined");
    if (!(Symbol.iterator in Object(values))) {
      throw new TypeError(
        `${typeof values === "object" ? show(values) : Object.prototype.toString.call(values)} is not iterable`,
      );
    }
    let units = 0n;
    /** Takes the zeros and what is not finite, whose sums are already exact. */
    let special = -0;
    for (const value of values as Iterable<unknown>) {
      if (typeof value !== "number")
        throw new TypeError(`Type of 'Iterator value' must be 'number', found '${typeof value}'`);
      const ordinary = Number.isFinite(value) && value !== 0;
      if (ordinary) units += toUnits(value);
      special += ordinary ? 0 : value;
    }
    return special === 0 && units !== 0n ? fromUnits(units) : special;
  },
});
