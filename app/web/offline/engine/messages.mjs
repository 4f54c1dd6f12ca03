// The English sentences.

import { sentence } from "../../messages/say.mjs";
import * as DATA from "../data.mjs";

/** @import { Json } from "../types.js" */
/** @typedef {{cause: string, params: Json, text: string}} Fault What is wrong with a field. */

/** As the API gives it. A key is `KIND.CODE` or `KIND.CODE.VARIANT`. @param {string} message @param {Json} params */
export function explanation(message, params) {
  const detail = sentence(message, params, DATA.ENGLISH);
  return { code: message.split(".")[1], message, detail, params };
}

/** `path` leads on inside the field. @param {string} cause @param {Json} params @returns {Fault} */
export function fault(cause, params = {}, path = "") {
  const text = sentence(`field.${cause}`, { where: path, ...params }, DATA.ENGLISH);
  return { cause, params: path ? { ...params, path } : params, text: text.replace(/^: /, "") };
}
