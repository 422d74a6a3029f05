'use strict';
// JSON-RPC 2.0 messages. Results arrive as JSON text and are never parsed again.

/** @import { Text } from './outbox' */
/** @typedef {Text[]} Message in parts, since joining them would copy a result once more */
/** @typedef {string | number | bigint | null} Id */
/** @typedef {{ id?: Id, method: string, params?: any }} RpcRequest */
/** @typedef {{ code?: string, message: string, rpcCode?: number }} RpcError */

const RPC = {
  PARSE_ERROR: -32700,
  INVALID_REQUEST: -32600,
  METHOD_NOT_FOUND: -32601,
  INVALID_PARAMS: -32602,
  SERVER_ERROR: -32000,
};

// These two keep small the errors that are sent even when there is no room.
const MAX_ID_LENGTH = 1024;
const SHORT_ERROR_LENGTH = 1024;
const MAX_ERROR_LENGTH = 1024 * 1024;

/**
 * @param {unknown} id
 * @returns {id is Id}
 */
function isId(id) {
  if (typeof id === 'string') return id.length <= MAX_ID_LENGTH;
  return id === null || typeof id === 'bigint' || Number.isFinite(id);
}

/**
 * @param {any} message
 * @returns {message is RpcRequest}
 */
function isRequest(message) {
  return (
    message?.jsonrpc === '2.0' &&
    typeof message.method === 'string' &&
    (message.id === undefined || isId(message.id)) &&
    (message.params === undefined ||
      (typeof message.params === 'object' && message.params !== null))
  );
}

/** @param {Message} message */
function lengthOf(message) {
  return message.reduce((length, part) => length + part.length, 0);
}

/** @param {Id} id */
function idText(id) {
  return typeof id === 'string' ? JSON.stringify(id) : `${id}`;
}

/**
 * @param {Id} id
 * @param {Text} json
 * @returns {Message}
 */
function resultResponse(id, json) {
  return ['{"jsonrpc":"2.0","id":', idText(id), ',"result":', json, '}'];
}

/**
 * @param {Id} id
 * @param {RpcError} error its other members, such as a reply, go along as data
 */
function errorResponse(id, error, longestText = MAX_ERROR_LENGTH) {
  const { message, rpcCode, ...data } = error;
  const badParams = error.code === 'ERR_STEVE_ARGUMENT' || error.code === 'ERR_STEVE_VALUE';
  const code = rpcCode ?? (badParams ? RPC.INVALID_PARAMS : RPC.SERVER_ERROR);
  const json = JSON.stringify({ code, message, data }, (key, value) => {
    if (key === 'cause' || key === 'hash') return undefined;
    if (typeof value === 'bigint') return `${value}`;
    const isTooLong = typeof value === 'string' && value.length > longestText;
    return isTooLong ? `${value.slice(0, longestText).toWellFormed()}…` : value;
  });
  return ['{"jsonrpc":"2.0","id":', idText(id), ',"error":', json, '}'];
}

/**
 * @param {Id} id
 * @param {RpcError} error
 */
function shortErrorResponse(id, error) {
  return errorResponse(id, error, SHORT_ERROR_LENGTH);
}

/**
 * @param {string} method
 * @param {object} params
 */
function notification(method, params) {
  return [JSON.stringify({ jsonrpc: '2.0', method, params })];
}

module.exports = {
  RPC,
  errorResponse,
  isId,
  isRequest,
  lengthOf,
  notification,
  resultResponse,
  shortErrorResponse,
};
