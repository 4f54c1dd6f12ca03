// Reading what an app passes in as the service reads a request, and refusing it in the same words.

import { ApiError } from "../../api.mjs";
import { explanation } from "../engine/messages.mjs";
import { field, Malformed, object, refuse } from "../engine/reading.mjs";

/** @import { Json } from "../types.js" */

/** As if it had crossed the network, so that the app and the game share no object. @param {unknown} value */
export const sent = (value) => JSON.parse(JSON.stringify(value) ?? "null");

/** @param {import("../engine/refusals.mjs").IllegalMove} illegal @param {number} index */
export const brokenRule = (illegal, index) =>
  problem(422, { ...illegal.toJson(), move_index: index });

/** @param {403 | 409} status @param {string} code @param {Json} [members] */
export const refusal = (status, code, members) =>
  problem(status, { ...explanation(`problem.${code}`, {}), ...members });

const TITLES = { 403: "Forbidden", 409: "Conflict", 422: "Unprocessable Entity" };

/** @param {keyof TITLES} status @param {Json} fields */
const problem = (status, fields) =>
  new ApiError(sent({ status, title: TITLES[status], ...fields }));

/** @param {[field: string, error: Malformed][]} errors */
function invalid(errors) {
  const [[field, { fault }]] = errors;
  const where = fault.params.path ? `${field}: ${fault.params.path}` : field;
  const params = { field, reason: fault.text, where, ...fault.params };
  return problem(422, {
    ...explanation(`field.${fault.cause}`, params),
    code: "invalid_request",
    errors: Object.fromEntries(errors.map(([name, error]) => [name, [error.fault.text]])),
  });
}

/** @param {unknown} error @returns {[string, Malformed]} */
function byField(error) {
  if (!(error instanceof Malformed)) throw error;
  return [String(error.path.shift() ?? "body").slice(0, 200), error];
}

/** What `read` gives. The field that it refuses is the first step of the path. @template T @param {() => T} read */
export function valid(read) {
  try {
    return read();
  } catch (error) {
    throw invalid([byField(error)]);
  }
}

/** Typed clients send null for what they leave out. @param {unknown} body @param {string[]} names @returns {Json} */
export function fieldsOf(body, names) {
  const fields = Object.entries(valid(() => object(sent(body), "json_object")));
  return Object.fromEntries(fields.filter(([name, one]) => one !== null || !names.includes(name)));
}

/**
 * Each field that is given, by its own reader. A refusal tells of all that are wrong.
 * @template {Record<string, (value: unknown) => unknown>} R
 * @param {unknown} body @param {R} readers @param {string[]} required
 * @returns {{[Name in keyof R]: ReturnType<R[Name]>}}
 */
export function load(body, readers, required = []) {
  const names = Object.keys(readers);
  const given = fieldsOf(body, names);
  const errors = [];
  for (const name of new Set([...names, ...Object.keys(given)])) {
    if (!(name in given || required.includes(name))) continue;
    try {
      given[name] = field(
        given,
        name,
        names.includes(name) ? readers[name] : () => refuse("unknown"),
      );
    } catch (error) {
      errors.push(byField(error));
    }
  }
  if (errors.length) throw invalid(errors.slice(0, 20));
  return /** @type {any} */ (given);
}
