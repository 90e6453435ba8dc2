import assert from "node:assert/strict";
import { it } from "node:test";
import fc from "fast-check";
import { compareValue } from "../../src/isomorphic/compare-values.ts";

type Case = [expected: string, actual: string, language?: string];

it("accepts a number that a mask only formatted", () => {
  const cases: Case[] = [
    ["$12.50", "12.5"],
    ["$1234.5", "$1,234.50"],
    ["2.5%", "2,5 %"],
    ["12,5", "12.50"],
    ["-5", "($5.00)"],
    ["-5", "5,00-"],
    ["-1234.5", "−1 234,50 kr"],
    [".5", "0.50"],
    ["1,234", "1234"],
    ["1234", "1.234"],
    ["1234", "1.234", "de"],
    ["1.250", "1,250", "de"],
    ["1.234 €", "1.234,00 €", "de"],
    ["1234567.8", "12,34,567.80"],
    ["1234.5", "CHF 1’234.50"],
    ["12", "12,-"],
    ["12", "Rs. 12"],
    ["12.5", "١٢٫٥"],
    ["1.5 kg", "1,50 kg"],
    ["12345678901", "123.456.789-01"],
    ["1/2/2030", "01/02/2030"],
    ["1234", "1,234", "not a language"],
  ];
  for (const testCase of cases) assert.equal(compareValue(...testCase), "reformatted", testCase.join(" | "));
});

it("rejects a number whose value a mask changed", () => {
  const cases: Case[] = [
    ["$12.50", "$1,250"],
    ["2.5%", "25%"],
    ["12,50 €", "1.250 €"],
    ["1.250", "$1,250"],
    ["1.250", "1.250,00"],
    ["1234", "1.234", "en"],
    ["1234", "1,234", "de"],
    ["1,250", "1250", "de"],
    ["$1250", "$12.50"],
    ["-$5", "$5"],
    ["$5", "$-5"],
    ["(5.00)", "5.00"],
    ["5", "(5)"],
    ["−5", "5"],
    ["0,125", "125"],
    ["12345", "1.2345"],
    ["$5", "€5"],
    ["5k", "5"],
    ["5", "5k"],
    ["1.5 kg", "15 kg"],
    ["12.345", "12.35"],
    ["9007199254740993", "9,007,199,254,740,992"],
  ];
  for (const testCase of cases) assert.equal(compareValue(...testCase), "different", testCase.join(" | "));
});

it("compares amounts by value in every locale", () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "sv-SE", "pt-BR", "nl-NL");
  const property = fc.property(fc.integer({ min: -1e9, max: 1e9 }).filter(Boolean), locales, (cents, locale) => {
    const formatAmount = (amount: number) => amount.toLocaleString(locale, { style: "currency", currency: "EUR" });
    const expected = (cents / 100).toFixed(2);
    assert.equal(compareValue(expected, formatAmount(cents / 100), locale), "reformatted");
    assert.equal(compareValue(expected, formatAmount(cents), locale), "different");
    assert.equal(compareValue(expected, formatAmount(-cents / 100), locale), "different");
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
