'use strict';
// JSON-RPC 2.0 messages. Results arrive as JSON text and are never parsed again.

const RPC = {
  PARSE_ERROR: -32700,
  INVALID_REQUEST: -32600,
  METHOD_NOT_FOUND: -32601,
  INVALID_PARAMS: -32602,
  SERVER_ERROR: -32000,
};

/** @typedef {string | number | bigint | null} Id */
/** @typedef {{ id?: Id, method: string, params?: unknown }} RpcRequest */
/** @typedef {{ code?: string, message: string, reply?: string, rpcCode?: number }} RpcError */

/** @param {unknown} id */
function isId(id) {
  return id === null || typeof id === 'string' || typeof id === 'bigint' || Number.isFinite(id);
}

/**
 * @param {any} message
 * @returns {message is RpcRequest}
 */
function isRequest(message) {
  return (
    message?.jsonrpc === '2.0' &&
    typeof message.method === 'string' &&
    (message.id === undefined || isId(message.id))
  );
}

/** @param {Id} id */
function idText(id) {
  return typeof id === 'string' ? JSON.stringify(id) : `${id}`;
}

/**
 * @param {Id} id
 * @param {string} json
 */
function resultResponse(id, json) {
  return `{"jsonrpc":"2.0","id":${idText(id)},"result":${json}}`;
}

/**
 * @param {unknown} id
 * @param {RpcError} error
 */
function errorResponse(id, { code, message, reply, rpcCode }) {
  const badParams = code === 'ERR_STEVE_ARGUMENT' || code === 'ERR_STEVE_VALUE';
  rpcCode ??= badParams ? RPC.INVALID_PARAMS : RPC.SERVER_ERROR;
  const error = JSON.stringify({ code: rpcCode, message, data: { code, reply } });
  return `{"jsonrpc":"2.0","id":${idText(isId(id) ? /** @type {Id} */ (id) : null)},"error":${error}}`;
}

/**
 * @param {string} event
 * @param {string | Uint8Array} content
 */
function eventNotification(event, content) {
  const value =
    typeof content === 'string' ? content : { $base64: Buffer.from(content).toString('base64') };
  return JSON.stringify({ jsonrpc: '2.0', method: 'event', params: [event, value] });
}

module.exports = { RPC, errorResponse, eventNotification, isRequest, resultResponse };
