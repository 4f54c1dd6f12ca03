// What the server refused, or could not be asked.

import { ApiError, NetworkError } from "../api.mjs";

/** @param {unknown} error @returns {error is ApiError | NetworkError} */
export const isFromServer = (error) => error instanceof ApiError || error instanceof NetworkError;

/** Undefined if the server fails it. @template T @param {Promise<T>} answer */
export const ifPossible = (answer) =>
  answer.catch((error) => {
    if (!isFromServer(error)) throw error;
    return undefined;
  });

/** The API names a field as programs know it, and a person knows it by its label. @param {ApiError | NetworkError} error @param {Element | null} [form] */
export function inWords(error, form) {
  const { field, reason } = error instanceof ApiError ? error.params : {};
  if (!field || !reason) return error.message;
  const input = form?.querySelector(`[name="${CSS.escape(`${field}`)}"]`);
  const label = input?.closest("fieldset")?.firstChild ?? input?.closest("label");
  return label ? `${label.textContent}: ${reason}` : `${reason}`;
}
