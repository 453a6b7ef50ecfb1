// Sets of digits as bits of a bigint: bit 0 is the digit 1.

/** @typedef {bigint} Digits */

const BITS = Array.from({ length: 65 }, (_, digit) => (digit ? 1n << BigInt(digit - 1) : 0n));

/**
 * The set of one digit; empty for 0.
 * @param {number} digit
 */
export const only = (digit) => BITS[digit] ?? 0n;

/**
 * Every digit of a grid.
 * @param {number} size
 */
export const allDigits = (size) => (1n << BigInt(size)) - 1n;

/**
 * @param {Digits} digits
 * @param {number} digit
 */
export const has = (digits, digit) => (digits & only(digit)) !== 0n;

/** @param {number[]} list */
export const setOf = (list) => list.reduce((digits, digit) => digits | only(digit), 0n);

/**
 * The digits in rising order.
 * @param {Digits} digits
 */
export function listOf(digits) {
  const list = [];
  const bits = digits.toString(2);
  for (let digit = 1; digit <= bits.length; digit++) {
    if (bits[bits.length - digit] === "1") list.push(digit);
  }
  return list;
}

/**
 * The numbers from 0 up to, but not including, `count`.
 * @param {number} count
 */
export const range = (count) => Array.from({ length: count }, (_, index) => index);
