'use strict';

module.exports = { SIGNALS: ['SIGINT', 'SIGTERM', 'SIGHUP'] };
